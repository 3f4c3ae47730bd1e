import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { BrowsingQueue } from "./browsing-queue";
import { isFromRender } from "./call-api";

/** The routes that read the catalogue. A crowd calls these, and no order needs them. */
const BROWSING =
  /^\/api\/(Product\/|Master\/Get(Menus|CategoryByMenu)|v1\/(home|products|sections|facets|suggestions))/;

const REFUSAL = JSON.stringify({
  title: "Service Unavailable",
  status: 503,
  code: "busy",
  detail: "The shop is very busy. Please try again in a moment.",
  problems: [],
});

/**
 * Makes browsing wait its turn, so that orders, payments and the back office never wait behind it.
 * A render's calls pass, because the render has queued already.
 */
export function admitCalls(
  app: FastifyInstance,
  queue: BrowsingQueue,
  onRefused: () => void,
): void {
  app.addHook("onRequest", (request, reply, done) => {
    if (!isBrowsing(request)) return done();
    queue.add({
      isWanted: () => !request.socket.destroyed,
      start(leave) {
        reply.raw.once("close", leave);
        done();
      },
      refuse() {
        onRefused();
        refuse(reply);
      },
    });
  });
}

function isBrowsing(request: FastifyRequest): boolean {
  const isRead = request.method === "GET" || request.method === "HEAD";
  return isRead && BROWSING.test(request.routeOptions.url ?? "") && !isFromRender(request);
}

function refuse(reply: FastifyReply): void {
  reply
    .code(503)
    .headers({ "retry-after": "5", "cache-control": "no-store" })
    .type("application/problem+json")
    .send(REFUSAL);
}
