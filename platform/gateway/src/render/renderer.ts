import { SHELL } from "poshak/internal/federation/release";
import type { RenderResult } from "poshak/internal/federation/render";
import type { Reading } from "../cache/reading";
import type { HealthLog } from "../health/health-log";
import type { GatewayContext } from "../options";
import { idOf, type Release, type ReleaseId, type ReleaseSet } from "../release";
import { ApiWatch, type Conduct, conductOf, type Fault } from "./conduct";
import type { Accident, Failure, Outcome, PageRequest } from "./messages";
import { Pauses } from "./pauses";
import type { Ticket } from "./render-queue";
import type { InService, Side } from "./repertoire";
import { visitorApi } from "./visitor-api";
import { WorkerPool } from "./worker-pool";

const ATTEMPTS = 3;

export interface Rendered {
  result: RenderResult;
  /** The releases whose code ran for this page. */
  ran: ReleaseId[];
  readings: Reading[];
  /** Over all attempts. */
  conduct: Conduct;
}

/** Not even the shell could render the page. */
export class RenderError extends Error {
  constructor(
    { part, message }: Failure,
    readonly conduct: Conduct,
  ) {
    super(`${part} could not render: ${message}`);
  }
}

/** Renders visitors' pages, leaving to the browser any remote that fails here. */
export class Renderer {
  readonly pool: WorkerPool;
  readonly pauses: Pauses;
  /** Told when the memory of a worker that serves shoppers has filled bit by bit. */
  onLeak: () => void = () => undefined;

  constructor(
    private readonly context: GatewayContext,
    private readonly health: HealthLog,
    inService: () => InService,
  ) {
    this.pool = new WorkerPool(context, {
      inService,
      onError: (...accident) => this.#noteAccident(...accident),
    });
    this.pauses = new Pauses(context.now, (set) => this.pool.sideOf(set));
  }

  /** Gives nothing when the shop is too busy. Rejects with a `RenderError`. */
  async render(
    set: ReleaseSet,
    request: Omit<PageRequest, "skip">,
    visitorAddress: string,
    ticket: Ticket,
    framed?: Record<string, string>,
  ): Promise<Rendered | undefined> {
    const suspects: string[] = [];
    const faults: Fault[] = [];
    for (let attempt = 1; ; attempt++) {
      // A page that has had its turn does not queue from the back again.
      const turn = { ...ticket, first: ticket.first || attempt > 1 };
      const readings: Reading[] = [];
      const watch = new ApiWatch(this.context.renderDeadlineMs);
      let paused: string[] = [];
      const outcome = await this.pool.renderInTurn(set, turn, () => {
        paused = this.pauses.paused(set);
        const skip = [...paused, ...suspects].filter((part) => part !== SHELL);
        const api = watch.around(visitorApi(this.context, visitorAddress, readings, framed));
        return { request: { ...request, skip }, api };
      });
      if (outcome.kind === "busy") return undefined;
      // Testers break things on purpose, and what is not published must not count against a release.
      if (request.previewing.length === 0 && !framed) this.#note(set, outcome, watch);
      const isLeak = outcome.kind === "crashed" && outcome.key === undefined;
      const conduct = isLeak ? undefined : conductOf(set, outcome, watch);
      faults.push(...(conduct?.faults ?? []));
      if (outcome.kind === "rendered") {
        faults.push(...paused.filter((part) => part !== SHELL).map(leftOut));
        const ran = set.releases.map(idOf).filter(({ part }) => outcome.parts.includes(part));
        const sound = conduct?.sound ?? [];
        return { result: outcome.result, ran, readings, conduct: { sound, faults } };
      }
      const { failure } = outcome;
      const shellFailed = outcome.kind === "failed" && failure.part === SHELL;
      if (shellFailed || attempt === ATTEMPTS)
        throw new RenderError(failure, { sound: [], faults });
      if (outcome.kind === "failed") suspects.push(...outcome.parts);
      else if (set.find(failure.part)?.key === outcome.key) suspects.push(failure.part);
    }
  }

  #note(set: ReleaseSet, outcome: Outcome, api: ApiWatch): void {
    if (outcome.kind === "crashed") return;
    const isRendered = outcome.kind === "rendered";
    const troubles = isRendered ? outcome.troubles : [];
    // A loader that trips over its team's failing API must not cost the remote's other areas.
    const failures = (isRendered ? outcome.result.failures : [outcome.failure])
      .filter(({ part }) => !troubles.some((one) => one.part === part))
      // A crowd slows the API, and so makes fillers late.
      .filter(({ excusable }) => !(excusable && api.wasSlow));
    for (const failure of [...troubles, ...failures]) this.#record(set.find(failure.part), failure);
    // A filler fails alone, so it must not take its remote's pages off the server.
    const failing = failures.filter(({ slot }) => slot === undefined).map(({ part }) => part);
    this.pauses.note(set, isRendered ? outcome.parts : [], failing);
  }

  #noteAccident(side: Side, releases: Release[], { key, failure }: Accident, fatal: boolean): void {
    const release = releases.find((one) => one.key === key);
    if (side === "spare" || !release) {
      this.context.log.warn({ side, key, reason: failure.message }, "A render worker had an error");
      if (side !== "spare") this.onLeak();
      return;
    }
    this.#record(release, failure);
    if (fatal) this.pauses.crashed(side, release);
  }

  #record(release: Release | undefined, { message, stack }: Failure): void {
    if (!release) return;
    this.health.failed(idOf(release), "server", message, stack);
    this.context.log.warn({ ...idOf(release), reason: message }, "A part failed on the server");
  }
}

function leftOut(part: string): Fault {
  return { part, kind: "unclear", message: "It was left out, since it has been failing." };
}
