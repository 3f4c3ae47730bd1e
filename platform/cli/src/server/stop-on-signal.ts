import type { FastifyBaseLogger } from "fastify";

const DEADLINE_MS = 30_000;

/** Runs `stop` once and exits. Under npm, one Ctrl-C arrives twice. */
export function stopOnSignal(stop: () => Promise<unknown>, log: FastifyBaseLogger): void {
  let stopping = false;
  const giveUp = (error: unknown): void => {
    log.error({ err: error }, "The shop did not stop cleanly");
    process.exit(1);
  };
  const handle = (signal: NodeJS.Signals): void => {
    if (stopping) return;
    stopping = true;
    log.info({ signal }, "Stopping");
    setTimeout(giveUp, DEADLINE_MS, "Background work took too long.");
    stop().then(() => process.exit(0), giveUp);
  };
  process.on("SIGINT", handle).on("SIGTERM", handle);
}
