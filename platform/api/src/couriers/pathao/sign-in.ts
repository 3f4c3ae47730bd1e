import * as z from "zod/mini";
import type { ServiceReply } from "../../outbox/errands/call-service";
import type { Send, Token } from "../descriptor";
import { complaintSchema } from "../fields";
import { noClearAnswer } from "../refusals";

const HOUR_S = 60 * 60;
const YEAR_S = 365 * 24 * HOUR_S;

const tokenSchema = z.object({
  access_token: z.string().check(z.regex(/^[!-~]+$/)),
  expires_in: z.catch(z.number().check(z.positive(), z.lte(YEAR_S)), HOUR_S),
});

/** The way of Pathao's own plugin, which needs no password of the owner's. */
export async function signIn(send: Send, id: string, secret: string): Promise<Token | undefined> {
  const body = { client_id: id, client_secret: secret };
  const { status, json } = await send({ path: "/external/login", body });
  const token = tokenSchema.safeParse(json).data;
  if (token) return { value: token.access_token, lastsMs: token.expires_in * 1000 };
  // A refusal that is not in JSON is a proxy's, and says nothing of the keys.
  if (status === 401 || (json && [400, 403, 422].includes(status))) return undefined;
  throw noClearAnswer("Pathao");
}

/** Pathao has answered 400, with no field to blame, where 401 was due. */
export function disowns({ status, json }: ServiceReply): boolean {
  const blamesFields = Object.keys(complaintSchema.parse(json).errors).length > 0;
  return status === 401 || (status === 400 && !blamesFields);
}
