import { callService, type ServiceReply } from "../../outbox/errands/call-service";
import type { CourierCall } from "../descriptor";
import { refusal } from "../refusals";
import { type Line, saveLine } from "./line";

const USUAL_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 60 * 60_000;

export const askedForPause = ({ courier }: Line): string =>
  `${courier.name} has asked the shop to wait before it calls again.`;

/** One request and its reply, in which no key is repeated. */
export async function exchange(
  line: Line,
  call: CourierCall,
  token?: string,
): Promise<ServiceReply> {
  const { context, courier, account } = line;
  const reply = await callService({
    service: courier.name,
    url: account.url.replace(/\/+$/, "") + call.path,
    body: call.body,
    headers: account.headers(token),
    timeoutMs: context.settings.COURIER_TIMEOUT_MS,
  });
  if (reply.status !== 429) {
    return {
      ...reply,
      json: strike(reply.json, token ? [token, ...account.secrets] : account.secrets),
    };
  }
  if (!call.hasOwnAllowance) {
    const now = context.now();
    await saveLine(line, { pausedUntil: now + pauseOf(reply.headers["retry-after"], now) });
  }
  throw refusal("unreached", askedForPause(line));
}

/** `Retry-After` is a number of seconds, or a date. */
function pauseOf(retryAfter: string | undefined, now: number): number {
  if (!retryAfter) return USUAL_PAUSE_MS;
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  return asked >= 0 ? Math.min(asked, LONGEST_PAUSE_MS) : USUAL_PAUSE_MS;
}

function strike(json: unknown, secrets: string[]): unknown {
  return JSON.parse(JSON.stringify(json ?? null), (_name, value: unknown) =>
    typeof value === "string"
      ? secrets.reduce((text, secret) => text.replaceAll(secret, "[key]"), value)
      : value,
  );
}
