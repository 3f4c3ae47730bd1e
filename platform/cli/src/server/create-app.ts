import helmet from "@fastify/helmet";
import Fastify, { type FastifyInstance } from "fastify";
import type { Settings } from "../settings";
import { createLogger } from "./logs/create-logger";
import { RequestLog, requestIds } from "./logs/request-log";
import type { Metrics } from "./metrics";

const BODY_LIMIT_BYTES = 1024 * 1024;
/** For a request to arrive whole: enough for the largest upload on a slow line. */
const REQUEST_TIMEOUT_MS = 10 * 60_000;

/** What every request passes through: limits, the visitor's address, headers, logs and metrics. */
export async function createApp(
  settings: Settings,
  metrics: Metrics | undefined,
): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: createLogger(settings),
    logController: new RequestLog(metrics?.answered.bind(metrics)),
    genReqId: requestIds(settings.TRUST_PROXY !== undefined),
    trustProxy: settings.TRUST_PROXY ?? false,
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
  });
  app.decorateRequest("served", null);
  app.addHook("onRequest", (request, reply, done) => {
    reply.header("x-request-id", request.id);
    done();
  });

  const isSecure = settings.PUBLIC_URL?.startsWith("https:") ?? false;
  await app.register(helmet, {
    // The gateway writes each page's own policy.
    contentSecurityPolicy: false,
    strictTransportSecurity: isSecure,
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
    // Mail clients and link previews show the shop's pictures.
    crossOriginResourcePolicy: false,
    referrerPolicy: { policy: "strict-origin-when-cross-origin" },
  });
  metrics?.addRoute(app);
  return app;
}
