import { LRUCache } from "lru-cache";
import type { RetiredTags } from "poshak/internal/federation/cache-tags";
import { requestUrl } from "poshak/shared/contracts/transport";
import type { GatewayContext } from "../options";
import { visitorApi } from "../render/visitor-api";
import { recordBytes } from "./bytes";
import type { Moment, Reading } from "./reading";
import { Retirements } from "./retirements";

const MAX_BYTES = 8_000_000;

/** A call that a page was made from, and what it said then. */
export interface Source {
  url: string;
  digest: string;
}

interface Answer {
  digest: string;
  tags: string[];
  asked: Moment;
}

/**
 * What each call of the API last said, for all the pages that made it. A retired tag only casts
 * doubt: the call is made again, and if it says the same, no page needs a render.
 */
export class Answers {
  readonly #latest = new LRUCache<string, Answer>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ digest, tags }, url) => recordBytes(url, digest) + recordBytes(...tags),
  });
  readonly #asking = new Map<string, Promise<void>>();
  readonly #retirements: Retirements;

  constructor(
    private readonly context: GatewayContext,
    retiredTags: RetiredTags,
  ) {
    this.#retirements = new Retirements(retiredTags, context.now);
  }

  /** Gives nothing for a call that failed. */
  note({ request, asked, answer }: Reading): Source | undefined {
    if (!answer) return undefined;
    const url = requestUrl(request);
    const isLatest = asked.order >= (this.#latest.peek(url)?.asked.order ?? 0);
    if (isLatest) this.#latest.set(url, { ...answer, asked });
    return { url, digest: answer.digest };
  }

  /** Whether the call is known to have said the same at some time after `since`. */
  holds({ url, digest }: Source, since: number): boolean {
    const answer = this.#latest.get(url);
    return answer?.digest === digest && this.#isGood(answer, since);
  }

  hasChanged({ url, digest }: Source): boolean {
    return (this.#latest.peek(url)?.digest ?? digest) !== digest;
  }

  /** Learns what these calls say at some time after `since`. Rejects if the API cannot tell. */
  async update(sources: Source[], since: number, visitorAddress: string): Promise<void> {
    const retirements = this.#retirements;
    // Twice, if the turn that was under way began too early.
    for (let turn = 0; turn < 2 && !this.#isAfter(retirements.heardUntil, since); turn++) {
      await retirements.catchUp();
    }
    const updates = sources.map(async ({ url }) => {
      for (let turn = 0; turn < 2 && !this.#isGood(this.#latest.get(url), since); turn++) {
        await this.#ask(url, visitorAddress);
      }
    });
    await Promise.all(updates);
  }

  /** A reply that names no tags vouches only for the moment at which it was asked for. */
  #isGood(answer: Answer | undefined, since: number): boolean {
    if (!answer) return false;
    const { tags, asked } = answer;
    if (this.#isAfter(asked.at, since)) return true;
    const isWatched = tags.length > 0 && this.#isAfter(this.#retirements.heardUntil, since);
    return isWatched && !this.#retirements.anySince(tags, asked);
  }

  /** A time in the future is from before the clock was set back, and proves nothing. */
  #isAfter(time: number, since: number): boolean {
    return time > since && time <= this.context.now();
  }

  #ask(url: string, visitorAddress: string): Promise<void> {
    const asking =
      this.#asking.get(url) ??
      this.#call(url, visitorAddress).finally(() => this.#asking.delete(url));
    this.#asking.set(url, asking);
    return asking;
  }

  async #call(url: string, visitorAddress: string): Promise<void> {
    const readings: Reading[] = [];
    await visitorApi(this.context, visitorAddress, readings)({ path: url });
    if (!readings.every((reading) => this.note(reading))) throw new Error(`${url} failed.`);
  }
}
