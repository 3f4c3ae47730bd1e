import { setTimeout } from "node:timers/promises";
import { MAX_SEARCH_LENGTH } from "poshak/shared/contracts/product-list";
import type { Database } from "../../kernel/tables";
import { findProductIdBySku } from "../browsing/find-by-sku";
import type { Selection } from "../browsing/list-products";
import type { ListedProduct } from "../browsing/listed-product";
import type { LiveCatalog } from "../browsing/live-catalog";
import { sharedRuns } from "../browsing/shared-runs";
import type { Scores } from "./field-index";
import { findMatches, findNearest } from "./find-products";
import { weighed } from "./grades";
import { IndexUpdater } from "./index-updater";
import { readQuery } from "./read-query";
import { Sizes } from "./sizes";
import { loadSynonyms } from "./synonyms";
import { TextIndex } from "./text-index";
import { Thesaurus } from "./thesaurus";
import type { Wish } from "./wish";
import { compact } from "./words";

/** Of two similar matches, the one that can be bought comes first. */
const SOLD_OUT_WEIGHT = 0.8;
const MIN_PARTIAL_SKU = 4;
const MAX_NEAREST = 20;
/** How long a search waits for a change to be indexed, before it answers without the rest of it. */
const PATIENCE_MS = 500;

export class ProductSearch {
  /** Catches up with the catalogue's copy, which must be refreshed first. */
  readonly refresh: () => Promise<void> = sharedRuns(() => this.#catchUp());

  readonly #index = new TextIndex();
  readonly #updater: IndexUpdater;
  #thesaurus = new Thesaurus([]);
  #sizes = new Sizes([]);
  #revision = -1;
  #hasAnsweredEarly = false;
  /** A results page asks twice in a row: for its products and for its filters. */
  #latest: { text: string; version: number; selection: Selection } | undefined;

  constructor(
    private readonly db: Database,
    private readonly catalog: LiveCatalog,
  ) {
    this.#updater = new IndexUpdater(db, catalog, this.#index);
  }

  /** Any text is a valid query. One with no words finds nothing. */
  async find(query: string): Promise<Selection> {
    const { version } = this.catalog;
    const text = await this.#prepare(query);
    const skuOwner = await findProductIdBySku(this.db, [text, text.toUpperCase()]);
    if (this.#latest?.text !== text || this.#latest.version !== version) {
      this.#latest = { text, version, selection: this.#select(text, skuOwner) };
    }
    return this.#latest.selection;
  }

  /** The products that have most of what a query asks for, whether or not any has all of it. */
  async nearest(query: string): Promise<Selection> {
    const wishes = this.#read(await this.#prepare(query));
    const { scores, searched } = findNearest(wishes, this.#index, this.catalog.products);
    return { products: this.#ranked(scores).slice(0, MAX_NEAREST), isOrdered: true, searched };
  }

  async #prepare(query: string): Promise<string> {
    if (this.#revision !== this.catalog.revision) await this.#awaitIndex();
    return query.trim().slice(0, MAX_SEARCH_LENGTH);
  }

  /** Prices, stock and what is on sale come from the copy, so only the matching can be behind. */
  async #awaitIndex(): Promise<void> {
    const caughtUp = this.refresh();
    // Until the first index is whole, it would deny having most of the shop.
    if (this.#revision < 0) return caughtUp;
    const isLate = await Promise.race([caughtUp, setTimeout(PATIENCE_MS, true, { ref: false })]);
    if (isLate) this.#hasAnsweredEarly = true;
  }

  #read(text: string): Wish[] {
    return readQuery(text, { index: this.#index, thesaurus: this.#thesaurus, sizes: this.#sizes });
  }

  #select(text: string, skuOwner: number | undefined): Selection {
    const bySku = this.#bySku(compact(text), skuOwner);
    // A SKU's parts, read as words, would bring in the products with similar SKUs.
    const isOnlySku = bySku.size > 0 && /\d/.test(text) && /\D/.test(text) && !/\s/.test(text);
    const wishes = isOnlySku ? [] : this.#read(text);
    const { scores, searched } = findMatches(wishes, this.#index, this.catalog.products);
    for (const id of bySku.keys()) {
      scores.delete(id);
      searched.waiveSize(id);
    }
    return {
      products: [...this.#ranked(bySku), ...this.#ranked(scores)],
      isOrdered: true,
      searched,
    };
  }

  #bySku(sku: string, owner: number | undefined): Scores {
    if (owner !== undefined) return new Map([[owner, 1]]);
    if (sku === "") return new Map();
    const whole = this.#index.withSku(sku, { prefix: false });
    const mayBePartial = sku.length >= MIN_PARTIAL_SKU && /\d/.test(sku);
    return whole.size === 0 && mayBePartial ? this.#index.withSku(sku, { prefix: true }) : whole;
  }

  #ranked(scores: Scores): ListedProduct[] {
    const scored: { product: ListedProduct; score: number }[] = [];
    for (const [id, score] of scores) {
      const product = this.catalog.products.get(id);
      if (!product) continue;
      scored.push({ product, score: product.stock ? score : weighed(score, SOLD_OUT_WEIGHT) });
    }
    scored.sort((a, b) => b.score - a.score || a.product.id - b.product.id);
    return scored.map(({ product }) => product);
  }

  async #catchUp(): Promise<void> {
    const { revision } = this.catalog;
    if (revision === this.#revision) return;
    this.#thesaurus = new Thesaurus((await loadSynonyms(this.db)).groups);
    await this.#updater.update();
    this.#sizes = new Sizes(this.catalog.products.values());
    this.#revision = revision;
    if (this.#hasAnsweredEarly) this.catalog.retireAnswers();
    this.#hasAnsweredEarly = false;
  }
}
