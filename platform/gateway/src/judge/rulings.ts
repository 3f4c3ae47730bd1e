import type { Deployer, Plan } from "../deploy/deployer";
import { AUTOMATIC } from "../deploy/tokens";
import { printable } from "../health/printable";
import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";
import { keyOf } from "../release";
import {
  endCanary,
  fallBack,
  holdFallBack,
  holdPromotion,
  promote,
  startCanary,
} from "../table/changes";
import type { LiveReleases } from "../table/live-releases";
import { type Canary, type Change, canaryOf, type Table } from "../table/table";
import type { Case } from "./cases";

/** The shares through which a canary promotes itself. */
const STEPS = [5, 25, 50];

/**
 * The changes that the shop makes by itself. Each is planned against the table as it then is, and
 * does nothing if its case is over, so that it happens once however many instances ask for it.
 */
export class Rulings {
  constructor(
    private readonly context: GatewayContext,
    private readonly releases: LiveReleases,
    private readonly deployer: Deployer,
  ) {}

  /** Ends a canary, or returns to the release before. False if the gate refuses. */
  async end(accused: Case, charge: string): Promise<boolean> {
    const reason = `${keyOf(accused)} ${charge}`;
    if (accused.canary) {
      await this.#applyUngated(ruling(accused, reason, (table) => endCanary(table, accused)));
      return true;
    }
    const plan = ruling(accused, reason, (table) => fallBack(table, accused.part));
    const causes = await this.#refusalOf(plan, true);
    if (!causes) return true;
    const refusal = `It stays live while the gate refuses to fall back: ${causes} ${reason}`;
    await this.#applyUngated(ruling(accused, refusal, (table) => holdFallBack(table, accused)));
    return false;
  }

  /** Gives a healthy canary its next share, or makes it live. False if the gate refuses. */
  async advance(accused: Case, canary: Canary, visitors: number): Promise<boolean> {
    const percent = STEPS.find((step) => step > canary.percent);
    const reason = `${keyOf(canary)} was healthy for ${visitors} visitors at ${canary.percent}%.`;
    const plan = ruling(accused, reason, (table, now) =>
      percent
        ? startCanary(table, { ...canary, percent, since: now })
        : promote(table, canary.part, now),
    );
    const causes = await this.#refusalOf(plan, false);
    if (!causes) return true;
    const refusal = `The gate refused it for now: ${causes}`;
    await this.#applyUngated(ruling(accused, refusal, (table) => holdPromotion(table, accused)));
    return false;
  }

  async #refusalOf(plan: Plan, despiteApiFailure: boolean): Promise<string | undefined> {
    try {
      await this.deployer.apply(plan, { actor: AUTOMATIC, despiteApiFailure });
      return undefined;
    } catch (error) {
      if (!(error instanceof ReleaseRefusal)) throw error;
      return printable(error.causes[0] ?? error.message);
    }
  }

  /** For changes that give nobody a new release. They wait for no deploy that is under way. */
  async #applyUngated(plan: Plan): Promise<void> {
    for (;;) {
      const before = await this.releases.refresh();
      const change = plan(before.table, this.context.now());
      if (change.events.length === 0) return;
      if (await this.releases.commit(before, change, [], AUTOMATIC)) {
        await this.releases.refresh();
        this.context.log.warn({ events: change.events }, "The shop judged a release");
        return;
      }
    }
  }
}

function ruling(accused: Case, reason: string, plan: Plan): Plan {
  return (table, now): Change => {
    if (!isPending(table, accused)) return { table, events: [] };
    const change = plan(table, now);
    return { ...change, events: change.events.map((event) => ({ ...event, reason })) };
  };
}

function isPending(table: Table, { part, release, since, canary }: Case): boolean {
  if (canary) {
    const running = canaryOf(table, part);
    return (
      running?.release === release && running.since === since && running.percent === canary.percent
    );
  }
  const live = table.parts.find((one) => one.part === part);
  return live?.release === release && live.probation?.since === since;
}
