import { LRUCache } from "lru-cache";
import type { Release, ReleaseSet } from "../release";
import type { Table } from "./table";

/** Of the mixes of canaries that visitors draw, which double with each canary. */
const SETS_KEPT = 64;

/** A table with its releases at hand. */
export class Lineup {
  readonly #sets = new LRUCache<string, ReleaseSet>({ max: SETS_KEPT });

  constructor(
    readonly table: Table,
    readonly live: ReleaseSet,
    readonly canaries: Release[],
  ) {}

  /** What a visitor gets who is in the canaries of these parts. */
  withCanaries(parts: string[]): ReleaseSet {
    const chosen = this.canaries.filter(({ manifest }) => parts.includes(manifest.name));
    if (chosen.length === 0) return this.live;
    const key = chosen.map((one) => one.key).join(" ");
    const set = this.#sets.get(key) ?? this.live.with(chosen);
    this.#sets.set(key, set);
    return set;
  }

  /** The live set, and that of all canaries. Between them they hold every release in service. */
  get sets(): [live: ReleaseSet, withAll: ReleaseSet] {
    return [this.live, this.withCanaries(this.canaries.map(({ manifest }) => manifest.name))];
  }
}
