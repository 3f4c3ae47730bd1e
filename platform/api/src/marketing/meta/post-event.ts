import * as z from "zod/mini";
import type { ApiSettings } from "../../kernel/settings";
import { callService } from "../../outbox/errands/call-service";
import { NotTaken } from "../../outbox/errands/errand";

const TIMEOUT_MS = 10_000;
/** The Graph API's codes for its own faults and for too many calls. */
const PASSING = [1, 2, 4, 17, 32, 613];

/** The code of a failure that only a change of the settings can end. */
export const REFUSED_TOKEN = "token";

export interface MetaAccount {
  eventsUrl: string;
  token: string;
}

const errorSchema = z.object({
  code: z.number(),
  error_subcode: z.optional(z.number()),
  message: z.optional(z.string()),
  error_user_msg: z.optional(z.string()),
  is_transient: z.optional(z.boolean()),
});
type GraphError = z.infer<typeof errorSchema>;

const replySchema = z.partial(
  z.object({ events_received: z.number(), fbtrace_id: z.string(), error: errorSchema }),
);

/** Undefined unless the server is set up to send. */
export function metaAccount(settings: ApiSettings): MetaAccount | undefined {
  const { META_ACCESS_TOKEN: token, META_PIXEL_ID: pixel, META_API_URL: url } = settings;
  if (!token || !pixel) return undefined;
  return { token, eventsUrl: `${url.replace(/\/+$/, "")}/${pixel}/events` };
}

/** Events go one at a time, since a bad one fails its whole batch. Resolves to Meta's trace id. */
export async function postEvent(account: MetaAccount, event: object): Promise<string | null> {
  const { eventsUrl: url, token } = account;
  const body = new URLSearchParams({ access_token: token, data: JSON.stringify([event]) });
  const { status, json } = await callService({ service: "Meta", url, body, timeoutMs: TIMEOUT_MS });
  const reply = replySchema.safeParse(json).data;
  if (status === 200 && reply?.events_received === 1) return reply.fbtrace_id ?? null;
  if (!reply?.error) throw new Error("Meta gave no clear answer.");
  throw explain(reply.error, status, token);
}

function explain(error: GraphError, status: number, token: string): Error {
  const { code, error_subcode: subcode } = error;
  const untilFixed = { code: REFUSED_TOKEN, forGood: false };
  if (code === 190 || code === 102) {
    return new NotTaken("Meta refused the access token. It is wrong or has expired.", untilFixed);
  }
  if (code === 10 || (code >= 200 && code < 300) || (code === 100 && subcode === 33)) {
    return new NotTaken("Meta does not let this access token send to this Pixel.", untilFixed);
  }
  if (status >= 500 || status === 429 || error.is_transient || PASSING.includes(code)) {
    return new Error("Meta was busy or out of order.");
  }
  // Meta's messages can quote what they were sent.
  const said = (error.error_user_msg ?? error.message ?? `code ${code}`).replaceAll(token, "…");
  return new NotTaken(`Meta refused it: ${said}`, { code: "invalid", forGood: true });
}
