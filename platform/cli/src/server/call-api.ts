import { IncomingMessage } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type ApiReply, type ApiRequest, requestUrl } from "poshak/shared/contracts/transport";

let lastTurn: Promise<void> = Promise.resolve();

/** Lets server renders call the API without a socket, from the visitor's own address. */
export async function callApi(
  app: FastifyInstance,
  request: ApiRequest,
  visitorAddress: string,
  framed: Record<string, string> = {},
): Promise<ApiReply> {
  if (!request.path.startsWith("/api/")) throw new Error(`${request.path} is not an API call.`);
  // One call to a turn of the event loop: Node accepts one connection in each, an order's too.
  lastTurn = lastTurn.then(() => nextTurn());
  await lastTurn;
  const reply = await app.inject({
    url: requestUrl(request),
    remoteAddress: visitorAddress,
    headers: framed,
  });
  const headers = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
  return {
    status: reply.statusCode,
    headers: Object.fromEntries(headers),
    body: parsed(reply.body),
  };
}

/** Whether the request was made by `callApi`, and so came through no socket. */
export function isFromRender(request: FastifyRequest): boolean {
  return !(request.raw instanceof IncomingMessage);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
