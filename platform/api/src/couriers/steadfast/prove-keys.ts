import type { Send, Token } from "../descriptor";
import { noClearAnswer } from "../refusals";
import { statusOf } from "./status-of";

const DAY_MS = 24 * 60 * 60_000;

/** Steadfast has no sign-in. Its guide advises this call to prove the keys. */
export async function proveKeys(send: Send): Promise<Token | undefined> {
  const status = statusOf(await send({ path: "/get_balance" }));
  if (status === 401) return undefined;
  if (status !== 200) throw noClearAnswer("Steadfast");
  return { value: "", lastsMs: DAY_MS };
}
