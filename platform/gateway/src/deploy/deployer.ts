import type { Gate, GateOptions } from "../gate/gate";
import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";
import { planSettings } from "../settings/part-settings";
import { type Assignment, withAssignment } from "../settings/stored-settings";
import { prune } from "../store/prune";
import type { ReleaseStore } from "../store/release-store";
import type { LiveReleases } from "../table/live-releases";
import { type Change, neededReleases, type Table } from "../table/table";
import type { Applied } from "./contract";
import { newOrigins } from "./new-origins";

const NOTHING: Applied = { events: [], opened: [], warnings: [] };

export type Plan = (table: Table, now: number) => Change;

export interface ApplyOptions extends GateOptions {
  /** The name for the history. */
  actor: string;
  /** Made together with the plan, or not at all. */
  assignment?: Assignment | undefined;
  /** True once whoever asked has gone away, as a cancelled pipeline does. */
  abandoned?(): boolean;
}

/** The one way in which releases and settings change: through the gate, in one write. */
export class Deployer {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: GatewayContext,
    private readonly store: ReleaseStore,
    private readonly releases: LiveReleases,
    private readonly gate: Gate,
  ) {}

  /** When another instance changes the table first, `plan` and the gate run again on the new one. */
  apply(plan: Plan, options: ApplyOptions): Promise<Applied> {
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

  async #apply(plan: Plan, options: ApplyOptions): Promise<Applied> {
    const { actor, abandoned, assignment } = options;
    for (;;) {
      const before = await this.releases.refresh();
      const change = plan(before.table, this.context.now());
      if (change.events.length === 0 && !assignment) return NOTHING;
      const stored = before.live.settings;
      const after = await this.releases.lineupOf(change.table, withAssignment(stored, assignment));
      const settings = assignment ? planSettings(assignment, stored, after) : [];
      if (change.events.length + settings.length === 0) return NOTHING;
      const warnings = await this.gate.check(before, after, options);
      if (abandoned?.()) {
        const message = "A change of releases was dropped, since its command went away.";
        this.context.log.warn({ actor, events: change.events }, message);
        throw new ReleaseRefusal(409, "abandoned", message);
      }
      if (await this.releases.commit(before, change, settings, actor)) {
        await this.releases.refresh();
        this.context.log.info(
          { actor, events: change.events, settings, warnings },
          "The live releases changed",
        );
        const opened = newOrigins(before.sets, after.sets);
        return { events: change.events, opened, warnings };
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
