import { MAX_SEARCH_LENGTH } from "poshak/shared/contracts/product-list";
import { findProductIdBySku } from "../catalog/find-by-sku";
import type { Selection } from "../catalog/list-products";
import type { ListedProduct } from "../catalog/listed-product";
import type { LiveCatalog } from "../catalog/live-catalog";
import { sharedRuns } from "../catalog/shared-runs";
import type { Database } from "../core/tables";
import type { Scores } from "./field-index";
import { IndexUpdater } from "./index-updater";
import { readQuery } from "./read-query";
import { scoreWishes } from "./score-wishes";
import { loadSynonyms } from "./synonyms";
import { TextIndex } from "./text-index";
import { Thesaurus } from "./thesaurus";
import { compact, words } from "./words";

/** Of two similar matches, the one that can be bought comes first. */
const SOLD_OUT_WEIGHT = 0.8;
const MIN_PARTIAL_SKU = 4;

export class ProductSearch {
  /** Catches up with the catalogue's copy, which must be refreshed first. */
  readonly refresh: () => Promise<void> = sharedRuns(() => this.#catchUp());

  readonly #index = new TextIndex();
  readonly #updater: IndexUpdater;
  #thesaurus = new Thesaurus([]);
  #revision = -1;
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
    const text = query.trim().slice(0, MAX_SEARCH_LENGTH);
    const { version } = this.catalog;
    if (this.#revision !== this.catalog.revision) await this.refresh();
    const skuOwner = await findProductIdBySku(this.db, [text, text.toUpperCase()]);
    if (this.#latest?.text !== text || this.#latest.version !== version) {
      this.#latest = { text, version, selection: this.#select(text, skuOwner) };
    }
    return this.#latest.selection;
  }

  #select(text: string, skuOwner: number | undefined): Selection {
    const bySku = this.#bySku(compact(text), skuOwner);
    // A SKU's parts, read as words, would bring in the products with similar SKUs.
    const isOnlySku = bySku.size > 0 && /\d/.test(text) && /\D/.test(text) && !/\s/.test(text);
    const wishes = isOnlySku ? [] : readQuery(text, this.#index, this.#thesaurus);
    const byWords = scoreWishes(wishes, this.#index);
    for (const id of bySku.keys()) byWords.delete(id);

    const asked = new Set(wishes.flatMap((wish) => wish.meanings.flat()));
    return {
      products: [...this.#ranked(bySku), ...this.#ranked(byWords)],
      isOrdered: true,
      isAskedFor: (colour) => words(colour.name).some((word) => asked.has(word)),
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
      if (product) scored.push({ product, score: product.stock ? score : score * SOLD_OUT_WEIGHT });
    }
    scored.sort((a, b) => b.score - a.score || a.product.id - b.product.id);
    return scored.map(({ product }) => product);
  }

  async #catchUp(): Promise<void> {
    const { revision } = this.catalog;
    if (revision === this.#revision) return;
    this.#thesaurus = new Thesaurus((await loadSynonyms(this.db)).groups);
    await this.#updater.update();
    this.#revision = revision;
  }
}
