import type { GatewayContext } from "../options";
import { Answers, type Source } from "./answers";
import type { Reading } from "./reading";

/** A page is as the shop was at most this long before its visitor came. */
export const LAG_MS = 500;
/** For a page with something in it that nobody reports changes to. */
const SHORT_LIFE_MS = 4000;
/** For any page, in case its code depends on something that no render can notice. */
const LONG_LIFE_MS = 60 * 60_000;
/** How long a visitor waits to hear whether a page has changed. */
const PATIENCE_MS = 1000;

/** What a page was made from. */
export interface Basis {
  /** When its render first read the API. */
  madeAt: number;
  /** The latest time at which it is known to have been true. */
  trueAt: number;
  lifeMs: number;
  sources: Source[];
}

/** Decides whether a page is still true. */
export class Freshness {
  readonly #answers: Answers | undefined;

  constructor(private readonly context: GatewayContext) {
    this.#answers = context.retiredTags && new Answers(context, context.retiredTags);
  }

  /** `lasting` says that the page was made from its readings and nothing else. */
  basisOf(readings: Reading[], lasting: boolean, startedAt: number): Basis {
    const madeAt = readings[0]?.asked.at ?? startedAt;
    const sources = readings.flatMap((reading) => this.#answers?.note(reading) ?? []);
    const isWatched = lasting && this.#answers && sources.length === readings.length;
    return { madeAt, trueAt: madeAt, lifeMs: isWatched ? LONG_LIFE_MS : SHORT_LIFE_MS, sources };
  }

  /** Asks nobody, so that most visits cost a few look-ups. */
  isKnownTrue(basis: Basis, arrivedAt: number): boolean {
    const since = arrivedAt - LAG_MS;
    if (!this.#isAlive(basis, arrivedAt)) return false;
    if (!basis.sources.every((source) => this.#answers?.holds(source, since))) return false;
    if (basis.lifeMs === LONG_LIFE_MS) basis.trueAt = Math.max(basis.trueAt, since);
    return true;
  }

  /** While the API cannot tell, a page that was true a moment ago gets the short life. */
  async confirm(basis: Basis, arrivedAt: number, visitorAddress: string): Promise<boolean> {
    const answers = this.#answers;
    if (!answers || !this.#isAlive(basis, arrivedAt)) return false;
    await untilSettled(answers.update(basis.sources, arrivedAt - LAG_MS, visitorAddress));
    if (this.isKnownTrue(basis, arrivedAt)) return true;
    const hasChanged = basis.sources.some((source) => answers.hasChanged(source));
    return !hasChanged && arrivedAt - basis.trueAt < SHORT_LIFE_MS;
  }

  #isAlive({ madeAt, lifeMs }: Basis, arrivedAt: number): boolean {
    return arrivedAt < madeAt + lifeMs && madeAt <= this.context.now();
  }
}

/** Resolves when the work ends, however it ends, or when patience does. */
function untilSettled(work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, PATIENCE_MS);
    function end(): void {
      clearTimeout(timer);
      resolve();
    }
    work.then(end, end);
  });
}
