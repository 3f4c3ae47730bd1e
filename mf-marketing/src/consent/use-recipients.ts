import { useNeeds } from "poshak/shared/runtime/page-context";
import { useMessages } from "../messages/use-messages";
import type needs from "../needs.json";

/** The companies that this shop sends anything to. */
export function useRecipients(): { meta: boolean; google: boolean; names: string } {
  const { settings } = useNeeds<typeof needs>();
  const { recipients } = useMessages();
  const [meta, google] = [settings.pixelId !== "", settings.ga4Id !== ""];
  const one = meta ? recipients.meta : recipients.google;
  return { meta, google, names: meta && google ? recipients.both : one };
}
