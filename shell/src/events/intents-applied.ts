import { pendingIntents } from "../early/intent-queue";
import { onSignal } from "../early/signals";

const PATIENCE_MS = 3000;

/** Resolves when what the shopper has asked of a remote is done, or has had its time. */
export function intentsApplied(remote: string): Promise<void> {
  return new Promise((resolve) => {
    const isDone = (): boolean => pendingIntents().every(({ part }) => part !== remote);
    if (isDone()) return resolve();
    onSignal("shopper-changed", () => isDone() && resolve());
    setTimeout(resolve, PATIENCE_MS);
  });
}
