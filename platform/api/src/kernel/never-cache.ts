import type { ApiApp } from "./context";

/** For a scope whose replies are about one shopper's order. */
export function neverCache(app: ApiApp): void {
  app.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });
}
