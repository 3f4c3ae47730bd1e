import { onSignal, PENDING_ATTRIBUTE } from "../early/signals";
import type { Surroundings } from "../intents/connect-runner";
import type { IntentRunner } from "../intents/intent-runner";
import { after } from "../screen/screen";
import { frameLive } from "./frame-live";

/** How long a view waits for the intents that change what it would show. */
const PATIENCE_MS = 3000;

/**
 * Applies intents whenever some are due, with code that is fetched only then. They wait until
 * remotes have `resumed`, so that no piece is added to a cart from which it is about to be taken.
 */
export function watchIntents(
  surroundings: () => Surroundings,
  resumed: Promise<unknown>,
): () => Promise<void> {
  let runner: IntentRunner | undefined;

  async function run(): Promise<void> {
    const [code] = await Promise.all([import("../intents/connect-runner"), frameLive]);
    runner ??= code.connectRunner(surroundings());
    await runner.run();
  }

  async function settle(): Promise<void> {
    await resumed;
    if (!document.documentElement.hasAttribute(PENDING_ATTRIBUTE)) return;
    // If the code cannot be fetched, the intents stay for the next try.
    await Promise.race([run().catch(() => {}), after(PATIENCE_MS, undefined)]);
  }

  onSignal("intents-due", settle);
  void settle();
  return settle;
}
