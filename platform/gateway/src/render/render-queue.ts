import type { RenderLimits } from "./limits";
import type { RenderWorker } from "./render-worker";

/** A claim to a place in a worker. */
export interface Ticket {
  /** The part whose page it is. */
  part: string;
  /** It goes before all that do not. */
  first: boolean;
  /** False once nobody waits for the page. */
  isWanted(): boolean;
}

export interface Turn extends Ticket {
  start(worker: RenderWorker): void;
  refuse(): void;
}

/** Renders that wait for a place. Bounded in length, and in how long each waits. */
export class RenderQueue {
  #turns: (Turn & { expiresAt: number })[] = [];

  constructor(
    private readonly limits: RenderLimits,
    private readonly now: () => number,
  ) {}

  get length(): number {
    return this.#turns.length;
  }

  add(turn: Turn): void {
    const alike = this.#turns.filter(({ first }) => first === turn.first).length;
    const waiting = { ...turn, expiresAt: this.now() + this.limits.waitMs };
    if (alike >= this.limits.queue) turn.refuse();
    else if (turn.first) this.#turns.splice(alike, 0, waiting);
    else this.#turns.push(waiting);
  }

  /** The next that is still wanted. */
  take(): Turn | undefined {
    for (let turn = this.#turns.shift(); turn; turn = this.#turns.shift()) {
      if (turn.isWanted()) return turn;
      turn.refuse();
    }
    return undefined;
  }

  /** Refuses those that have waited too long, and those whose visitors have left. */
  sweep(): void {
    const now = this.now();
    this.#turns = this.#turns.filter((turn) => {
      const stays = turn.expiresAt > now && turn.isWanted();
      if (!stays) turn.refuse();
      return stays;
    });
  }

  refuseAll(): void {
    for (const turn of this.#turns.splice(0)) turn.refuse();
  }
}
