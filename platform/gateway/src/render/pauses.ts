import { CircuitBreaker } from "../health/circuit-breaker";
import type { Release, ReleaseSet } from "../release";
import type { Side } from "./repertoire";

/** The releases that are kept off the server for a while, on each side apart. */
export class Pauses {
  readonly #breaker: CircuitBreaker;

  constructor(
    now: () => number,
    private readonly sideOf: (set: ReleaseSet) => Side,
  ) {
    this.#breaker = new CircuitBreaker(now);
  }

  paused(set: ReleaseSet): string[] {
    return this.#partsWhere(set, (key) => this.#breaker.isOpen(key));
  }

  /** Those that were paused for stopping a worker. */
  crashing(set: ReleaseSet): string[] {
    return this.#partsWhere(set, (key) => this.#breaker.isOpenAfterCrash(key));
  }

  note(set: ReleaseSet, ran: string[], failing: string[]): void {
    const side = this.sideOf(set);
    for (const { key, manifest } of set.releases) {
      if (failing.includes(manifest.name)) this.#breaker.failed(`${side} ${key}`);
      else if (ran.includes(manifest.name)) this.#breaker.succeeded(`${side} ${key}`);
    }
  }

  crashed(side: Side, { key }: Release): void {
    this.#breaker.crashed(`${side} ${key}`);
  }

  #partsWhere(set: ReleaseSet, holds: (key: string) => boolean): string[] {
    const side = this.sideOf(set);
    return set.releases
      .filter(({ key }) => holds(`${side} ${key}`))
      .map(({ manifest }) => manifest.name);
  }
}
