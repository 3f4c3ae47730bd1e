import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * Lets many callers share a run of `work`. Each waits for a run that starts after its call, and
 * runs never overlap.
 */
export function sharedRuns(work: () => Promise<void>): () => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;

  async function runNext(): Promise<void> {
    await previous;
    await nextTurn();
    waiting = undefined;
    await work();
  }

  return () => {
    if (waiting) return waiting;
    const run = runNext();
    waiting = run;
    previous = run.catch(() => undefined);
    return run;
  };
}
