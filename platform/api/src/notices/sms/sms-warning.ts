import type { ApiContext } from "../../kernel/context";
import { isDaySpent } from "./code-limits";
import { gatewayInUse } from "./gateways";
import { readSmsState } from "./state";

/** Why SMS is not getting out, if it is not. A gateway's trouble ends with the next text it takes. */
export async function smsWarning({ db, settings, now }: ApiContext): Promise<string | null> {
  const { askForCode, sends, dailyLimit } = await readSmsState(db, "choices");
  const asks = askForCode !== "never";
  const meanwhile = asks ? " Meanwhile, cash orders are taken and marked unverified." : "";
  if (!gatewayInUse(settings)) {
    const isWanted = asks || Object.values(sends).includes(true);
    return isWanted ? `No SMS is sent, because no gateway is set.${meanwhile}` : null;
  }
  const trouble = await readSmsState(db, "trouble");
  if (trouble) return `SMS is not getting out. ${trouble}${meanwhile}`;
  if (!(await isDaySpent(db, now()))) return null;
  return `The shop has sent its limit of ${dailyLimit} SMS codes in 24 hours.${meanwhile}`;
}
