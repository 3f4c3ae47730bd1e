import * as z from "zod/mini";
import type { Send, Token } from "../descriptor";
import { noClearAnswer } from "../refusals";

const DAY_MS = 24 * 60 * 60_000;
const balanceSchema = z.object({ status: z.literal(200) });

/** Steadfast has no sign-in. Its guide advises this call to prove the keys. */
export async function proveKeys(send: Send): Promise<Token | undefined> {
  const { status, json } = await send({ path: "/get_balance" });
  if (status === 401) return undefined;
  if (!balanceSchema.safeParse(json).success) throw noClearAnswer("Steadfast");
  return { value: "", lastsMs: DAY_MS };
}
