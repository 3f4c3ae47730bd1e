import type { RenderClock } from "poshak/internal/federation/render";

/** Alarms ring at the end of a step. Most renders are over within their first. */
const STEP_MS = 50;
/** A step that takes longer was held up by other work, which is no fault of this render. */
const LONGEST_STEP_MS = 200;

/**
 * One render's time. It moves in steps that need a turn of both the worker and the main thread, so
 * it all but stands still while either is too busy to get on with the render.
 */
export class SteppedClock implements RenderClock {
  #counted = 0;
  #stepAt = performance.now();
  #stepping: NodeJS.Timeout | undefined;
  readonly #alarms = new Set<{ dueAt: number; ring(): void }>();

  /** `hearFromMain` resolves when the main thread has had a turn. */
  constructor(private readonly hearFromMain: () => Promise<void>) {
    this.#stepping = setTimeout(() => this.#step(), STEP_MS);
  }

  now(): number {
    return this.#counted + Math.min(performance.now() - this.#stepAt, LONGEST_STEP_MS);
  }

  after(ms: number, ring: () => void): () => void {
    const alarm = { dueAt: this.now() + ms, ring };
    this.#alarms.add(alarm);
    return () => void this.#alarms.delete(alarm);
  }

  /** Nothing rings after this. */
  stop(): void {
    clearTimeout(this.#stepping);
    this.#stepping = undefined;
    this.#alarms.clear();
  }

  async #step(): Promise<void> {
    await this.hearFromMain();
    this.#counted = this.now();
    this.#stepAt = performance.now();
    this.#stepping?.refresh();
    for (const alarm of [...this.#alarms].sort((a, b) => a.dueAt - b.dueAt)) {
      if (alarm.dueAt <= this.#counted && this.#alarms.delete(alarm)) alarm.ring();
    }
  }
}
