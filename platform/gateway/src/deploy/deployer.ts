import type { Gate, GateOptions } from "../gate/gate";
import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";
import { prune } from "../store/prune";
import type { ReleaseStore } from "../store/release-store";
import type { LiveReleases } from "../table/live-releases";
import { type Change, neededReleases, type Table } from "../table/table";
import type { ReleaseEvent } from "./contract";

export type Plan = (table: Table) => Change;

interface ApplyOptions extends GateOptions {
  /** The name for the history. */
  actor: string;
  /** True once whoever asked has gone away, as a cancelled pipeline does. */
  abandoned?(): boolean;
}

/** The one way in which the release table changes: through the gate, in one write. */
export class Deployer {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: GatewayContext,
    private readonly store: ReleaseStore,
    private readonly releases: LiveReleases,
    private readonly gate: Gate,
  ) {}

  /** When another instance changes the table first, `plan` and the gate run again on the new one. */
  apply(plan: Plan, options: ApplyOptions): Promise<ReleaseEvent[]> {
    const applied = this.#queue.then(() => this.#apply(plan, options));
    this.#queue = applied.then(
      () => this.#prune(),
      () => undefined,
    );
    return applied;
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  async #apply(plan: Plan, options: ApplyOptions): Promise<ReleaseEvent[]> {
    const { actor, abandoned } = options;
    for (;;) {
      const before = await this.releases.refresh();
      const change = plan(before.table);
      if (change.events.length === 0) return change.events;
      const after = await this.releases.lineupOf(change.table);
      await this.gate.check(before.live, after.live, options);
      if (after.canary) await this.gate.check(before.canary ?? after.live, after.canary, options);
      if (abandoned?.()) {
        const message = "A change of releases was dropped, since its command went away.";
        this.context.log.warn({ actor, events: change.events }, message);
        throw new ReleaseRefusal(409, "abandoned", message);
      }
      if (await this.releases.commit(before, change, actor)) {
        await this.releases.refresh();
        this.context.log.info({ actor, events: change.events }, "The live releases changed");
        return change.events;
      }
    }
  }

  async #prune(): Promise<void> {
    try {
      await prune(this.context, this.store, neededReleases(this.releases.current.table));
    } catch (error) {
      this.context.log.warn({ err: error }, "Old releases could not be pruned");
    }
  }
}
