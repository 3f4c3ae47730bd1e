import type { Api } from "poshak/shared/contracts/transport";
import type { GatewayContext } from "../options";
import type { ReleaseSet } from "../release";
import { ApiWatch, conductOf, type Fault } from "./conduct";
import type { Outcome } from "./messages";
import type { RenderJob } from "./render-worker";
import type { Renderer } from "./renderer";
import { visitorApi } from "./visitor-api";
import type { BUSY } from "./worker-pool";

const OWN_ADDRESS = "127.0.0.1";

export interface Address {
  origin: string;
  /** The path and query. */
  url: string;
}

export interface Replay {
  status: number;
  faults: Fault[];
  /** With `weigh`, the memory that each render leaves behind. */
  keptBytes: number;
}

interface ReplayOptions {
  /** The part in question. It runs even while it is paused for visitors. */
  part: string;
  /** It may stop its worker. */
  apart: boolean;
  weigh: boolean;
  isWanted(): boolean;
}

/** Renders an address again for no visitor. Nothing that happens in it is recorded or paused. */
export class Replays {
  /** One at a time in each, which bounds the workers and makes a crash that render's own. */
  readonly #lines = { apart: Promise.resolve(), spare: Promise.resolve() };

  constructor(
    private readonly context: GatewayContext,
    private readonly renderer: Renderer,
  ) {}

  /** `unknown` means that the API failed, or that the part had another excuse. */
  async replay(
    set: ReleaseSet,
    { url, origin }: Address,
    options: ReplayOptions,
  ): Promise<Replay | "busy" | "unknown"> {
    const { part, weigh, isWanted } = options;
    const { pool } = this.renderer;
    const crashing = this.renderer.pauses.crashing(set);
    const apart = options.apart || weigh || crashing.includes(part);
    // Weighing renders many times, so its calls have an allowance each and no limit.
    const watch = new ApiWatch(this.context.renderDeadlineMs, weigh ? Infinity : undefined);
    const skip = crashing.filter((one) => one !== part);
    const api = (): Api => visitorApi(this.context, OWN_ADDRESS);
    const job = (): RenderJob => ({
      request: { url, origin, skip, previewing: [], development: false },
      api: watch.around(weigh ? (request) => api()(request) : api()),
      weigh,
    });
    const inTurn = (): Promise<Outcome | typeof BUSY> =>
      pool.renderInTurn(set, { part, first: false, isWanted }, job);

    let outcome: Outcome | typeof BUSY | undefined;
    if (apart) outcome = await this.#inLine("apart", isWanted, () => pool.renderApart(set, job()));
    else if (pool.sideOf(set) === "spare") outcome = await this.#inLine("spare", isWanted, inTurn);
    else outcome = await inTurn();
    if (!outcome || !isWanted()) return "unknown";
    if (outcome.kind === "busy") return "busy";
    // Another page, or another team's canary, may have stopped a worker that is shared.
    if (outcome.kind === "crashed" && !apart) {
      return this.replay(set, { url, origin }, { ...options, apart: true });
    }
    const conduct = conductOf(set, outcome, watch);
    if (!conduct) return "unknown";
    const { faults, sound } = conduct;
    if (outcome.kind !== "rendered") return { status: 500, faults, keptBytes: 0 };
    const isAccounted = sound.includes(part) || faults.some((one) => one.part === part);
    if (outcome.parts.includes(part) && !isAccounted) return "unknown";
    return { status: outcome.result.status, faults, keptBytes: outcome.keptBytes ?? 0 };
  }

  #inLine<Result>(
    line: "apart" | "spare",
    isWanted: () => boolean,
    work: () => Promise<Result>,
  ): Promise<Result | undefined> {
    const done = this.#lines[line].then(() => (isWanted() ? work() : undefined));
    const next = (): void => undefined;
    this.#lines[line] = done.then(next, next);
    return done;
  }
}
