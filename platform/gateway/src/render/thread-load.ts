import type { EventLoopUtilityFunction, EventLoopUtilization } from "node:perf_hooks";

/** Past this share of its time, a thread is what its work waits for. */
export const SATURATED = 0.7;
/** Past this, work comes faster than the thread does it. */
export const OVERRUN = 0.97;

/** Tells how much of its time a thread has been at work. */
export class ThreadLoad {
  #last: EventLoopUtilization;

  constructor(private readonly read: EventLoopUtilityFunction) {
    this.#last = read();
  }

  forget(): void {
    this.#last = this.read();
  }

  /** From 0 to 1, since it was last asked, or told to forget. */
  share(): number {
    const last = this.#last;
    this.forget();
    const { active, idle } = this.read(this.#last, last);
    return idle > 0 ? active / (active + idle) : 1;
  }
}
