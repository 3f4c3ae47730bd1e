import { LRUCache } from "lru-cache";

const FAILURES_IN_A_ROW = 5;
const PAUSE_MS = 10_000;
/** A crash holds up every visitor's page, so it is risked again much later. */
const PAUSE_AFTER_CRASH_MS = 300_000;

/** Keeps a release that fails on the server away from it for a while. */
export class CircuitBreaker {
  readonly #releases = new LRUCache<
    string,
    { failures: number; pausedUntil: number; crashed?: true }
  >({
    max: 200,
  });

  constructor(private readonly now: () => number) {}

  isOpen(key: string): boolean {
    return (this.#releases.get(key)?.pausedUntil ?? 0) > this.now();
  }

  isOpenAfterCrash(key: string): boolean {
    return this.isOpen(key) && this.#releases.get(key)?.crashed === true;
  }

  succeeded(key: string): void {
    if (!this.isOpen(key)) this.#releases.delete(key);
  }

  failed(key: string): void {
    if (this.isOpen(key)) return;
    const failures = (this.#releases.get(key)?.failures ?? 0) + 1;
    const pausedUntil = failures >= FAILURES_IN_A_ROW ? this.now() + PAUSE_MS : 0;
    this.#releases.set(key, { failures, pausedUntil });
  }

  crashed(key: string): void {
    const pausedUntil = this.now() + PAUSE_AFTER_CRASH_MS;
    this.#releases.set(key, { failures: FAILURES_IN_A_ROW, pausedUntil, crashed: true });
  }
}
