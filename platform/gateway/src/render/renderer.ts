import { SHELL } from "poshak/shared/contracts/release";
import type { RenderResult } from "poshak/shared/contracts/render";
import { CircuitBreaker } from "../health/circuit-breaker";
import type { HealthLog } from "../health/health-log";
import type { GatewayContext } from "../options";
import { idOf, type ReleaseId, type ReleaseSet } from "../release";
import type { Failure, PageRequest } from "./messages";
import { visitorApi } from "./visitor-api";
import { WorkerPool } from "./worker-pool";

const ATTEMPTS = 3;

export interface Rendered {
  result: RenderResult;
  /** The releases whose code ran for this page. */
  ran: ReleaseId[];
}

/** Renders visitors' pages, leaving to the browser any remote that fails here. */
export class Renderer {
  readonly pool: WorkerPool;
  readonly #breaker: CircuitBreaker;

  constructor(
    private readonly context: GatewayContext,
    private readonly health: HealthLog,
    inService: () => ReleaseSet[],
  ) {
    this.#breaker = new CircuitBreaker(context.now);
    this.pool = new WorkerPool(context, {
      inService,
      onError: (set, failure, fatal) => {
        this.#record(set, failure);
        // A candidate that crashes its trial may have the blame put on a release that is live.
        const release = set.find(failure.part);
        const serving = inService().some(({ key }) => key === set.key);
        if (fatal && release && serving) this.#breaker.crashed(release.key);
      },
    });
  }

  /** Rejects when not even the shell can render the page. */
  async render(
    set: ReleaseSet,
    request: Omit<PageRequest, "skip">,
    visitorAddress: string,
  ): Promise<Rendered> {
    const paused = set.releases.filter(({ key }) => this.#breaker.isOpen(key));
    let suspects = paused.map(({ manifest }) => manifest.name);
    for (let attempt = 1; ; attempt++) {
      const skip = suspects.filter((part) => part !== SHELL);
      const api = visitorApi(this.context, visitorAddress);
      const outcome = await this.pool.render(set, { ...request, skip }, api);
      if (outcome.kind === "rendered") {
        const { result, parts } = outcome;
        this.#judge(set, parts, result.failures);
        const ran = set.releases.map(idOf).filter(({ part }) => parts.includes(part));
        return { result, ran };
      }
      const { failure } = outcome;
      if (outcome.kind === "failed") this.#judge(set, [], [failure]);
      const shellFailed = outcome.kind === "failed" && failure.part === SHELL;
      if (shellFailed || attempt === ATTEMPTS) {
        throw new Error(`${failure.part} could not render: ${failure.message}`);
      }
      suspects = [...suspects, ...(outcome.kind === "failed" ? outcome.parts : [failure.part])];
    }
  }

  #judge(set: ReleaseSet, ran: string[], failures: Failure[]): void {
    for (const failure of failures) this.#record(set, failure);
    for (const { key, manifest } of set.releases) {
      if (failures.some(({ part }) => part === manifest.name)) this.#breaker.failed(key);
      else if (ran.includes(manifest.name)) this.#breaker.succeeded(key);
    }
  }

  #record(set: ReleaseSet, { part, message }: Failure): void {
    const release = set.find(part);
    if (!release) return;
    this.health.failed(idOf(release), "server", message);
    this.context.log.warn({ ...idOf(release), reason: message }, "A part failed on the server");
  }
}
