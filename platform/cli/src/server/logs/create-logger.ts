import type { FastifyBaseLogger } from "fastify";
import { type DestinationStream, destination, pino, stdTimeFunctions } from "pino";
import type { Settings } from "../../settings";
import { describeError, scrubber } from "./scrub";

const BATCH_BYTES = 8192;
const FLUSH_MS = 200;
const MAX_WAITING_BYTES = 4_000_000;

/** JSON lines. Text from outside goes in `err`, `error`, `reason` or `why`, which are scrubbed. */
export function createLogger(
  settings: Settings,
  output: DestinationStream = standardOutput(),
): FastifyBaseLogger {
  const scrub = scrubber(secretsIn(settings));
  return pino(
    {
      level: settings.LOG_LEVEL ?? (process.stdout.isTTY ? "warn" : "info"),
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        err: (error) => describeError(error, scrub),
        error: scrub,
        reason: scrub,
        why: scrub,
        req: ({ method }) => ({ method }),
      },
    },
    output,
  );
}

/** Written in batches, off the event loop. A stuck or full log loses lines, and never an order. */
function standardOutput(): DestinationStream {
  let isExiting = false;
  process.once("exit", () => {
    isExiting = true;
  });
  const options = {
    sync: false,
    minLength: BATCH_BYTES,
    maxLength: MAX_WAITING_BYTES,
    periodicFlush: FLUSH_MS,
    retryEAGAIN: () => !isExiting,
  };
  return destination(options).on("error", () => {});
}

function secretsIn(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    if (typeof value !== "string") return [];
    if (/SECRET|PASSWORD|TOKEN|API_KEY/.test(name)) return [value];
    return URL.canParse(value) ? [new URL(value).password] : [];
  });
}
