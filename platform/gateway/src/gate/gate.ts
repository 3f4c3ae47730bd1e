import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";
import type { ReleaseSet } from "../release";
import type { WorkerPool } from "../render/worker-pool";
import { contractFaults } from "./check-contract";
import { globalFaults } from "./check-globals";
import { libraryFaults } from "./check-libraries";
import { checkLinks } from "./check-links";
import { needsSupportFaults, policySizeFaults, storedSettingFaults } from "./check-needs";
import { ownersPageWarnings } from "./check-owners-pages";
import { redirectFaults } from "./check-redirects";
import { routeFaults } from "./check-routes";
import { sizeFaults } from "./check-size";
import { checkSlots } from "./check-slots";
import { arrivals, type InService, mixesToTry, mixOf, pairings } from "./mixes";
import { Trial } from "./trial";
import { trialFaults } from "./trial-faults";

export interface GateOptions {
  /** A start or a rollback cannot wait for the API to recover, as a deploy can. */
  despiteApiFailure?: boolean;
  /** A start puts live what it can, even when a part that others link to is missing. */
  despiteDeadLinks?: boolean;
}

/** Decides whether the releases in service may change, for every mix of them that a visitor can get. */
export class Gate {
  /** Whether the server answers a path itself. Known once the routes are registered. */
  isTaken: (path: string) => boolean = () => false;

  constructor(
    private readonly context: GatewayContext,
    private readonly pool: WorkerPool,
  ) {}

  /** Resolves to warnings, or throws a refusal that names each cause and the part that would break. */
  async check(before: InService, after: InService, options: GateOptions = {}): Promise<string[]> {
    const mixes = mixesToTry(before, after);
    // So the end of a canary is never refused: it leaves only mixes that visitors had already.
    if (mixes.length === 0) return [];

    const { serverLinks = [] } = this.context;
    const { despiteApiFailure, despiteDeadLinks = false } = options;
    const links = checkLinks(before, after, { serverLinks, despiteDeadLinks });
    const slots = checkSlots(before, after);
    const arrived = arrivals(before, after).map(({ manifest }) => manifest);
    refuseFor([
      ...this.#clashes(before, after),
      ...links.faults,
      ...redirectFaults(after),
      ...slots.faults,
      ...arrived.flatMap(sizeFaults),
      ...policySizeFaults(after),
      // Nor can a start or a rollback wait for a setting to be put right.
      ...(despiteApiFailure ? [] : arrived).flatMap((one) => storedSettingFaults(one, after.live)),
    ]);

    const trialOf = (set: ReleaseSet): Trial => new Trial(this.context, this.pool, set);
    for (const parts of mixes) {
      const [from, to] = [mixOf(before, parts), mixOf(after, parts)];
      refuseFor(await trialFaults(from, to, trialOf, despiteApiFailure));
    }
    const taken = ownersPageWarnings(before, after, (await this.context.ownersPages?.()) ?? []);
    return [...new Set([...links.warnings, ...slots.warnings, ...taken])];
  }

  /** The faults that one release has, or two have together. */
  #clashes(before: InService, after: InService): string[] {
    // An upgrade may reserve a path that a live remote has. That must not stop other teams.
    const known = pairings(before).flatMap((set) => routeFaults(set, this.isTaken));
    return pairings(after).flatMap((set) => [
      ...contractFaults(set),
      ...routeFaults(set, this.isTaken).filter((fault) => !known.includes(fault)),
      ...libraryFaults(set),
      ...globalFaults(set),
      ...needsSupportFaults(set),
    ]);
  }
}

function refuseFor(causes: string[]): void {
  if (causes.length === 0) return;
  const message = "The gate refused this change. What is live stays live.";
  throw new ReleaseRefusal(409, "gate", message, [...new Set(causes)]);
}
