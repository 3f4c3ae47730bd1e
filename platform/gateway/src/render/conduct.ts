import type { Api } from "poshak/shared/contracts/transport";
import type { ReleaseSet } from "../release";
import type { Failure, Outcome } from "./messages";

/** Of a render's deadline. If the API took longer, running out of time is nobody's fault. */
const SLOW_API = 0.2;
/** A page that makes more calls is in a loop, and has itself used up its time or its rate limit. */
const MOST_CALLS = 200;

export interface Fault {
  part: string;
  /** Only `threw` is known to be this part's. The others name each part that may be the cause. */
  kind: "threw" | "unclear" | "crash";
  message: string;
}

/** How the parts behaved in a render. A part in neither list did not run, or has an excuse. */
export interface Conduct {
  sound: string[];
  faults: Fault[];
}

/** Notes whether the API let a render down. */
export class ApiWatch {
  #failed = false;
  readonly #calls: { from: number; to?: number }[] = [];

  constructor(
    private readonly deadlineMs: number,
    private readonly mostCalls: number = MOST_CALLS,
  ) {}

  get failed(): boolean {
    return this.#failed && !this.#isLoop;
  }

  get wasSlow(): boolean {
    const now = performance.now();
    const waited = this.#calls.reduce((sum, { from, to = now }) => sum + to - from, 0);
    return waited > this.deadlineMs * SLOW_API && !this.#isLoop;
  }

  get #isLoop(): boolean {
    return this.#calls.length > this.mostCalls;
  }

  around(api: Api): Api {
    return async (request) => {
      const call: { from: number; to?: number } = { from: performance.now() };
      this.#calls.push(call);
      const replying = api(request);
      const status = (await replying.catch(() => undefined))?.status;
      call.to = performance.now();
      const isAllowed = (request.method ?? "GET") === "GET";
      if (isAllowed && (!status || status >= 500 || status === 429)) this.#failed = true;
      return replying;
    };
  }
}

/** Undefined when an API or the machine let the render down, so that it shows nothing. */
export function conductOf(set: ReleaseSet, outcome: Outcome, api: ApiWatch): Conduct | undefined {
  if (api.failed) return undefined;
  const blame = (parts: string[], kind: Fault["kind"], message: string): Conduct => ({
    sound: [],
    faults: parts.map((part) => ({ part, kind, message })),
  });
  if (outcome.kind === "crashed") {
    const parts = set.releases.map(({ manifest }) => manifest.name);
    return blame(parts, "crash", outcome.failure.message);
  }
  const isHurried = outcome.strained || api.wasSlow;
  if (outcome.kind === "failed") {
    const { parts, failure } = outcome;
    return outcome.late && isHurried ? undefined : blame(parts, "unclear", failure.message);
  }

  const { result, parts, troubles } = outcome;
  const isExcused = ({ part, excusable }: Failure): boolean =>
    troubles.some((one) => one.part === part) || (excusable === true && isHurried);
  const faults = result.failures
    .filter((failure) => !isExcused(failure))
    .map(({ part, message }): Fault => ({ part, kind: "threw", message }));
  // The shell answers so when a loader could not use what the API said.
  if (result.status >= 500 && faults.length === 0) {
    const message = `The page had status ${result.status}.`;
    return troubles.length > 0 ? undefined : blame(parts, "unclear", message);
  }
  const failing = [...result.failures, ...troubles].map(({ part }) => part);
  return { sound: parts.filter((part) => !failing.includes(part)), faults };
}
