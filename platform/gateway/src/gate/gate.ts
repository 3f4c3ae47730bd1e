import { SHELL } from "poshak/shared/contracts/release";
import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";
import type { ReleaseSet } from "../release";
import type { WorkerPool } from "../render/worker-pool";
import { contractFaults } from "./check-contract";
import { routeFaults } from "./check-routes";
import { sizeFaults } from "./check-size";
import { slotFaults } from "./check-slots";
import { Trial, type TrialFailure } from "./trial";

export interface GateOptions {
  /** A start or a rollback cannot wait for the API to recover, as a deploy can. */
  despiteApiFailure?: boolean;
}

/** Decides whether one release set may take the place of another. */
export class Gate {
  /** Whether the server answers a path itself. Known once the routes are registered. */
  isTaken: (path: string) => boolean = () => false;

  constructor(
    private readonly context: GatewayContext,
    private readonly pool: WorkerPool,
  ) {}

  /** Throws a refusal that names each cause and the part that would break. */
  async check(before: ReleaseSet, after: ReleaseSet, options: GateOptions = {}): Promise<void> {
    if (before.key === after.key) return;
    const changed = after.releases
      .filter(({ key, manifest }) => before.find(manifest.name)?.key !== key)
      .map(({ manifest }) => manifest);
    const known = routeFaults(before, this.isTaken);
    refuseFor([
      ...contractFaults(after),
      // An upgrade may reserve a path that a live remote has. That must not stop other teams.
      ...routeFaults(after, this.isTaken).filter((fault) => !known.includes(fault)),
      ...slotFaults(before, after),
      ...changed.flatMap(sizeFaults),
    ]);

    const names = changed.map(({ name }) => name);
    const affected = names.includes(SHELL) ? after.releases.map((one) => one.manifest.name) : names;
    const causes: string[] = [];
    for (const failure of await new Trial(this.context, this.pool, after).run(affected)) {
      if (failure.apiFailed && options.despiteApiFailure) continue;
      if (!names.includes(failure.part) && (await this.#failsAlready(before, failure))) continue;
      causes.push(`${failure.part} fails to render ${failure.url}: ${failure.message}`);
    }
    refuseFor(causes);
  }

  /** Another team's broken page is no reason to refuse this change. */
  async #failsAlready(before: ReleaseSet, failure: TrialFailure): Promise<boolean> {
    if (!before.find(SHELL)) return false;
    const { found } = await new Trial(this.context, this.pool, before).visit(failure);
    return found.some(({ part }) => part === failure.part);
  }
}

function refuseFor(causes: string[]): void {
  if (causes.length === 0) return;
  const message = "The gate refused this change. What is live stays live.";
  throw new ReleaseRefusal(409, "gate", message, [...new Set(causes)]);
}
