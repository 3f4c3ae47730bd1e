import { recordBytes } from "../cache/bytes";
import { type Basis, Freshness, LAG_MS } from "../cache/freshness";
import { Shelf } from "../cache/shelf";
import type { GatewayContext } from "../options";
import type { Page } from "./page";

const PLAIN_BYTES = 80_000_000;
/** Anyone can make up a query, so such addresses have a small shelf of their own. */
const QUERY_BYTES = 16_000_000;

export interface Visitor {
  address: string;
  isWaiting(): boolean;
}

/** `isWanted` holds while any visitor waits. Gives nothing if the render was refused or dropped. */
export type Render = (isWanted: () => boolean) => Promise<Page | undefined>;

export interface OlderCopy {
  page: Page;
  /** Since it was last known to be true. */
  ageMs: number;
}

interface Entry {
  page: Page;
  basis: Basis;
}

interface SharedRender {
  visitors: Visitor[];
  entry: Promise<Entry | undefined>;
}

/** The pages that are the same for everyone. A key ends with the page's address. */
export class PageCache {
  readonly #plain: Shelf<Entry>;
  readonly #withQuery: Shelf<Entry>;
  readonly #freshness: Freshness;
  readonly #rendering = new Map<string, SharedRender>();
  #lineup: number;

  constructor(
    private readonly context: GatewayContext,
    /** Changes when the sets in service do. */
    private readonly lineup: () => number,
  ) {
    this.#plain = new Shelf(PLAIN_BYTES, context.now);
    this.#withQuery = new Shelf(QUERY_BYTES, context.now);
    this.#freshness = new Freshness(context);
    this.#lineup = lineup();
  }

  /** Visitors who wait for one page share one render: its page, its refusal or its error. */
  async get(key: string, visitor: Visitor, render: Render): Promise<Page | undefined> {
    const arrivedAt = this.context.now();
    const isTrue = ({ basis }: Entry): boolean | Promise<boolean> =>
      this.#freshness.isKnownTrue(basis, arrivedAt) ||
      this.#freshness.confirm(basis, arrivedAt, visitor.address);

    let judged: Entry | undefined;
    // Another visitor's render may end while this one waits for a verdict.
    for (let entry = this.#shelfOf(key).use(key); entry && entry !== judged; ) {
      if (await isTrue(entry)) return entry.page;
      judged = entry;
      entry = this.#shelfOf(key).peek(key);
    }

    for (let shared = this.#rendering.get(key); shared; shared = this.#rendering.get(key)) {
      shared.visitors.push(visitor);
      const entry = await shared.entry;
      if (!entry) return undefined;
      if (!entry.page.shareable) return render(() => visitor.isWaiting());
      // A slow render may have read the API long before this visitor came.
      if (entry.basis.madeAt > arrivedAt - LAG_MS || (await isTrue(entry))) return entry.page;
    }

    const visitors = [visitor];
    const entry = this.#make(key, () => render(() => visitors.some((one) => one.isWaiting())));
    const shared = { visitors, entry: entry.finally(() => this.#rendering.delete(key)) };
    this.#rendering.set(key, shared);
    return (await shared.entry)?.page;
  }

  /** The last copy of a page, true or not, for when there is no time to render it. */
  older(key: string): OlderCopy | undefined {
    const entry = this.#shelfOf(key).peek(key);
    return entry && { page: entry.page, ageMs: this.context.now() - entry.basis.trueAt };
  }

  async #make(key: string, render: () => Promise<Page | undefined>): Promise<Entry | undefined> {
    const startedAt = this.context.now();
    const page = await render();
    if (!page) return undefined;
    const readings = page.takeReadings();
    const basis = this.#freshness.basisOf(page.shareable ? readings : [], page.lasting, startedAt);
    const entry = { page, basis };
    if (page.shareable) this.#keep(key, entry);
    else if (page.status >= 300 && page.status < 500) this.#shelfOf(key).delete(key);
    return entry;
  }

  #keep(key: string, entry: Entry): void {
    this.#followLineup();
    const shelf = this.#shelfOf(key);
    const overhead = entry.basis.sources.reduce(
      (bytes, { url, digest }) => bytes + recordBytes(url, digest),
      recordBytes(key),
    );
    const store = (): void => shelf.set(key, entry, overhead + entry.page.bytes);
    store();
    entry.page.onResize = () => {
      if (shelf.peek(key) === entry) store();
    };
  }

  /** The pages of a set that has left service must not hold places that the new set needs. */
  #followLineup(): void {
    if (this.#lineup === this.lineup()) return;
    this.#lineup = this.lineup();
    this.#plain.demoteAll();
    this.#withQuery.demoteAll();
  }

  #shelfOf(key: string): Shelf<Entry> {
    return key.includes("?") ? this.#withQuery : this.#plain;
  }
}
