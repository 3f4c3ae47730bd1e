import type { Server, ServerResponse } from "node:http";
import { setTimeout as delay } from "node:timers/promises";

const DEADLINE_MS = 20_000;

/**
 * Gives a function that stops taking connections and resolves when the requests under way have
 * been answered. Fastify's own `close` comes after it, since that would refuse the API calls of a
 * page in mid-render, and wait on connections that browsers keep open.
 */
export function drainer(server: Server): () => Promise<void> {
  const underWay = new Set<ServerResponse>();
  let onIdle: (() => void) | undefined;

  server.prependListener("request", (_request, response: ServerResponse) => {
    if (onIdle) response.shouldKeepAlive = false;
    underWay.add(response);
    response.on("close", () => {
      underWay.delete(response);
      if (underWay.size === 0) onIdle?.();
    });
  });

  return async () => {
    const idle = new Promise<void>((resolve) => {
      onIdle = resolve;
    });
    for (const response of underWay) response.shouldKeepAlive = false;
    server.close();
    if (underWay.size > 0)
      await Promise.race([idle, delay(DEADLINE_MS, undefined, { ref: false })]);
    server.closeAllConnections();
  };
}
