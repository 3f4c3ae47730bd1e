export interface BrowsingLimits {
  /** Calls under way at once: fewer than a PostgreSQL pool has connections. */
  places: number;
  /** A call that takes longer is waiting for something, and gives up its place. */
  placeMs: number;
  length: number;
  waitMs: number;
}

const LIMITS: BrowsingLimits = { places: 6, placeMs: 250, length: 1000, waitMs: 3000 };
/** The share of either limit at which the shop stops inviting more calls. */
const CROWDED = 0.25;

export interface BrowsingCall {
  isWanted(): boolean;
  /** `leave` must be called once the call has been answered. */
  start(leave: () => void): void;
  refuse(): void;
}

/**
 * Starts one call in each turn of the event loop. So whatever does not queue here, such as an
 * order, waits for one of them at most, however many there are.
 */
export class BrowsingQueue {
  readonly #calls: { call: BrowsingCall; since: number }[] = [];
  #underWay = 0;
  #nextTurn: NodeJS.Immediate | undefined;

  constructor(
    private readonly limits: BrowsingLimits = LIMITS,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get length(): number {
    return this.#calls.length;
  }

  get isCrowded(): boolean {
    const { length, waitMs } = this.limits;
    return this.length >= length * CROWDED || this.#longestWait() >= waitMs * CROWDED;
  }

  add(call: BrowsingCall): void {
    if (this.length >= this.limits.length) call.refuse();
    else this.#calls.push({ call, since: this.now() });
    this.#schedule();
  }

  #schedule(): void {
    if (this.length === 0 || this.#underWay >= this.limits.places) return;
    this.#nextTurn ??= setImmediate(() => {
      this.#nextTurn = undefined;
      this.#startNext();
      this.#schedule();
    });
  }

  #startNext(): void {
    while (this.length > 0) {
      const isLate = this.#longestWait() >= this.limits.waitMs;
      const call = this.#calls.shift()?.call;
      if (!isLate && call?.isWanted()) {
        call.start(this.#takePlace());
        return;
      }
      call?.refuse();
    }
  }

  #takePlace(): () => void {
    let isHeld = true;
    const leave = (): void => {
      if (!isHeld) return;
      isHeld = false;
      clearTimeout(timer);
      this.#underWay--;
      this.#schedule();
    };
    const timer = setTimeout(leave, this.limits.placeMs);
    this.#underWay++;
    return leave;
  }

  #longestWait(): number {
    const [oldest] = this.#calls;
    return oldest ? this.now() - oldest.since : 0;
  }
}
