import { pendingIntents, removeIntent, type StoredIntent } from "../early/intent-queue";
import { after } from "../screen/screen";
import { claim, underClaim } from "./claims";

const POLL_MS = 100;
const RETRY_MS = 15_000;

export interface RunnerHost {
  /** False for an intent that this tab's releases do not have. It is left for a tab that does. */
  knows(intent: StoredIntent): boolean;
  /** Fetches what applies the intent. */
  load(intent: StoredIntent): Promise<() => unknown>;
  removed(): void;
  /** Hears of an intent's first failure on this page. */
  failed(intent: StoredIntent, error: unknown): void;
}

/** Applies each part's intents in order. One that fails holds up only its own part's. */
export class IntentRunner {
  private readonly running = new Map<string, Promise<void>>();
  private readonly failures = new Set<string>();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: RunnerHost) {}

  /** Resolves once those that change what a page shows are applied, or have failed. */
  async run(): Promise<void> {
    const awaited = this.pending().map(({ part, shows }) => {
      const run =
        this.running.get(part) ?? this.drain(part).finally(() => this.running.delete(part));
      this.running.set(part, run);
      return "notice" in shows ? undefined : run;
    });
    await Promise.all(awaited);
  }

  /** A hidden tab applies nothing, since nobody would see what it has to say. */
  private pending(): StoredIntent[] {
    return document.hidden ? [] : pendingIntents().filter((intent) => this.host.knows(intent));
  }

  private async drain(part: string): Promise<void> {
    const first = (): StoredIntent | undefined => this.pending().find((one) => one.part === part);
    for (let intent = first(); intent; intent = first()) {
      try {
        await this.attempt(intent);
      } catch (error) {
        if (!this.failures.has(intent.id)) this.host.failed(intent, error);
        this.failures.add(intent.id);
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.run(), RETRY_MS);
        return;
      }
    }
  }

  private async attempt(intent: StoredIntent): Promise<void> {
    const apply = await this.host.load(intent);
    const outcome = await claim(intent.id);
    if (outcome === "taken") return after(POLL_MS, undefined);
    if (outcome === "done") return this.remove(intent);
    await underClaim(intent.id, async () => {
      // The shopper may have logged out while its code was loading.
      if (pendingIntents().some(({ id }) => id === intent.id)) await apply();
      this.remove(intent);
    });
  }

  private remove(intent: StoredIntent): void {
    removeIntent(intent);
    this.host.removed();
  }
}
