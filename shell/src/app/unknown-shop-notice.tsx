import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import type { Screen } from "../screen/screen";
import { RetryNotice } from "./retry-notice";

/** A page drawn with default settings says so, unless one of its areas already shows an error. */
export function UnknownShopNotice({ screen }: { screen: Screen }): ReactNode {
  const { host } = useMessages();
  const { reload } = usePage();
  const isDrawn =
    !screen.lacking && screen.areas.every(({ outcome }) => outcome.status === "ready");
  if (screen.kind === "not-found" || !isDrawn) return null;
  return <RetryNotice text={host.unknownShop} isEarly onRetry={() => reload()} />;
}
