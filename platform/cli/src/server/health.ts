import { setTimeout as delay } from "node:timers/promises";
import type { Database } from "@poshak/api/kernel/tables";
import type { FastifyInstance } from "fastify";

const DEADLINE_MS = 3000;

/** `GET /healthz`: 200 while the shop is open and its database answers in time, otherwise 503. */
export function addHealthRoute(app: FastifyInstance, db: Database, isOpen: () => boolean): void {
  // Shared, so that checks do not pile up on a database that hangs.
  let probe: Promise<boolean> | undefined;

  async function read(): Promise<boolean> {
    try {
      await db.selectFrom("catalogRevision").select("revision").execute();
      return true;
    } catch (error) {
      app.log.warn({ err: error }, "The database failed its health check");
      return false;
    } finally {
      probe = undefined;
    }
  }

  app.get("/healthz", async (_request, reply) => {
    reply.header("cache-control", "no-store");
    if (!isOpen()) return reply.code(503).send({ status: "starting" });
    probe ??= Promise.resolve().then(read);
    const answers = await Promise.race([probe, delay(DEADLINE_MS, false, { ref: false })]);
    return answers ? { status: "ok" } : reply.code(503).send({ status: "no-database" });
  });
}
