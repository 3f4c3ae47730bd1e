import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { type FastifyReply, type FastifyRequest, LogController } from "fastify";
import { isFromRender } from "../call-api";
import { labelsOf, type RequestLabels } from "../request-labels";

/** Many for each page view, or asked on a timer: they are logged when they fail. */
const ROUTINE = /^\/(healthz|metrics|photos\/|releases\/:)/;

type OnAnswered = (labels: RequestLabels, seconds: number) => void;

/** One line for each request. It names the route that matched, and never the address as sent. */
export class RequestLog extends LogController {
  constructor(private readonly onAnswered: OnAnswered | undefined) {
    super({ requestIdLogLabel: "requestId" });
  }

  override requestCompleted(
    error: Error | null | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    const labels = labelsOf(request, reply);
    const elapsed = reply.elapsedTime;
    this.onAnswered?.(labels, elapsed / 1000);
    const line = { ...labels, ms: Math.round(elapsed * 10) / 10, err: error ?? undefined };
    if (error || labels.status >= 500) request.log.warn(line, "Answered");
    else if (ROUTINE.test(labels.route) || isFromRender(request))
      request.log.debug(line, "Answered");
    else request.log.info(line, "Answered");
  }

  override defaultErrorLog(error: Error, request: FastifyRequest, reply: FastifyReply): void {
    if (reply.statusCode >= 500) request.log.error({ err: error }, "A request failed");
  }

  override headersAlreadySent(_error: Error, request: FastifyRequest): void {
    request.log.warn("A request was answered twice");
  }

  override incomingRequest(): void {}
  override routeNotFound(): void {}
  override serverListening(): void {}
}

/** Behind a proxy, its id is kept, so that both logs can be searched with one. */
export function requestIds(isBehindProxy: boolean): (request: IncomingMessage) => string {
  return ({ headers }) => {
    const given = isBehindProxy ? String(headers["x-request-id"]) : "";
    return /^[\w-]{16,64}$/.test(given) ? given : randomUUID();
  };
}
