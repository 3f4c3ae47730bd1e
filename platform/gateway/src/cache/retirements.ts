import type { RetiredTags } from "poshak/internal/federation/cache-tags";
import { type Moment, momentOf } from "./reading";

const MAX_TAGS = 20_000;

/** When this instance last heard that each tag was retired. */
export class Retirements {
  /** It has heard of all that was retired before this time. */
  heardUntil = -Infinity;
  readonly #heardAt = new Map<string, number>();
  /** Every tag counts as retired then, since what came before is forgotten. */
  #forgotAt = -Infinity;
  #listening: Promise<void> | undefined;

  constructor(
    private readonly retiredTags: RetiredTags,
    private readonly now: () => number,
  ) {}

  /** A write may commit while a reply is on its way, so what counts is when it was asked for. */
  anySince(tags: string[], asked: Moment): boolean {
    const isRetired = (tag: string): boolean => (this.#heardAt.get(tag) ?? -1) >= asked.order;
    return this.#forgotAt >= asked.order || tags.some(isRetired);
  }

  /** Callers share a turn that is under way. */
  catchUp(): Promise<void> {
    this.#listening ??= this.#listen().finally(() => {
      this.#listening = undefined;
    });
    return this.#listening;
  }

  async #listen(): Promise<void> {
    const startedAt = this.now();
    const tags = await this.retiredTags();
    const { order } = momentOf(this.now);
    for (const tag of tags) this.#heardAt.set(tag, order);
    if (this.#heardAt.size > MAX_TAGS) {
      this.#heardAt.clear();
      this.#forgotAt = order;
    }
    this.heardUntil = startedAt;
  }
}
