import type { Api } from "poshak/shared/contracts/transport";
import { answerOf, momentOf, type Reading } from "../cache/reading";
import type { GatewayContext } from "../options";

/** A slow API must fail its call before the render's deadline fails the remote. */
export const SHARE_OF_DEADLINE = 0.8;

/**
 * The API as one render sees it: read-only, and with a time allowance for all its calls. Each call
 * is added to `readings`, for the page cache.
 */
export function visitorApi(
  context: GatewayContext,
  visitorAddress: string,
  readings: Reading[] = [],
  framed?: Record<string, string>,
): Api {
  let endsAt: number | undefined;
  return async (request) => {
    if ((request.method ?? "GET") !== "GET" || !request.path.startsWith("/api/")) {
      throw new Error("A server render can only GET from /api.");
    }
    endsAt ??= performance.now() + context.renderDeadlineMs * SHARE_OF_DEADLINE;
    const allowedMs = Math.min(endsAt - performance.now(), request.timeoutMs ?? Infinity);
    const reading: Reading = { request, asked: momentOf(context.now) };
    readings.push(reading);
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error("The API took too long.")), Math.max(allowedMs, 0));
    });
    try {
      const reply = await Promise.race([context.callApi(request, visitorAddress, framed), timeout]);
      reading.answer = answerOf(reply);
      return reply;
    } finally {
      clearTimeout(timer);
    }
  };
}
