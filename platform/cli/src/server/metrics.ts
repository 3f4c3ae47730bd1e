import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { RequestLabels } from "./request-labels";

interface Load {
  workers: number;
  queued: number;
  calls: number;
}

/** A page's stand-ins, and `call` for a refused call to the API. */
const OVERLOAD_ANSWERS = ["older", "blank", "refusal", "dropped", "call"] as const;

const LOAD_GAUGES: [keyof Load, string, string][] = [
  ["workers", "poshak_render_workers", "Render workers that are running"],
  ["queued", "poshak_queued_pages", "Pages that wait for a render worker"],
  ["calls", "poshak_queued_calls", "Browsers' calls to the catalogue that wait their turn"],
];

/** This instance's figures since it started, for Prometheus. */
export class Metrics {
  readonly #registry = new Registry();

  readonly #requests = new Histogram({
    name: "poshak_http_request_duration_seconds",
    help: "Time taken to answer, by the route that matched and the remote that owns it",
    labelNames: ["method", "route", "remote", "status"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [this.#registry],
  });

  readonly #failures = new Counter({
    name: "poshak_remote_errors_total",
    help: "Failures of a remote's code, on the server or in a browser",
    labelNames: ["remote", "source"],
    registers: [this.#registry],
  });

  readonly #shed = new Counter({
    name: "poshak_overload_answers_total",
    help: "Requests that the shop was too busy to serve in full, by what they got instead",
    labelNames: ["answer"],
    registers: [this.#registry],
  });

  constructor(private readonly token: string) {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: 50 });
    // Prometheus sees no rise in a series that it has not seen before, such as a first crowd's.
    for (const answer of OVERLOAD_ANSWERS) this.#shed.inc({ answer }, 0);
  }

  answered(labels: RequestLabels, seconds: number): void {
    this.#requests.observe(labels, seconds);
  }

  failed(remote: string, source: string): void {
    this.#failures.inc({ remote, source });
  }

  shed(answer: (typeof OVERLOAD_ANSWERS)[number]): void {
    this.#shed.inc({ answer });
  }

  watchLoad(read: () => Load): void {
    for (const [figure, name, help] of LOAD_GAUGES) {
      const gauge: Gauge = new Gauge({
        name,
        help,
        registers: [this.#registry],
        collect: () => gauge.set(read()[figure]),
      });
    }
  }

  addRoute(app: FastifyInstance): void {
    app.get("/metrics", async ({ headers }, reply) => {
      reply.header("cache-control", "no-store");
      const given = (headers.authorization ?? "").replace(/^Bearer /i, "");
      if (!timingSafeEqual(digest(given), digest(this.token))) {
        return reply.code(401).header("www-authenticate", "Bearer").send("Give METRICS_TOKEN.\n");
      }
      return reply.type(this.#registry.contentType).send(await this.#registry.metrics());
    });
  }
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
