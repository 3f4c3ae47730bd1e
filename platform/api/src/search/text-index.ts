import MiniSearch, { type SearchOptions } from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { compact, words } from "./words";

const BOOSTS = { name: 5, sku: 5, category: 3, colour: 3, details: 0.4 };
type Field = keyof typeof BOOSTS;
export type SearchDocument = { id: number } & Record<Field, string>;

/** Scores by product id. */
export type Scores = Map<number, number>;

/** The start of a word would match too much in running text. */
const FIELDS_BY_PREFIX: Field[] = ["name", "category", "colour"];

/** A SKU is found whole, or by its numbered parts. Its letters are often those of every SKU. */
function skuTerms(sku: string): string[] {
  return [...new Set([compact(sku), ...words(sku).filter((part) => /\d/.test(part))])];
}

/** The products' words in MiniSearch, asked one term at a time. */
export class TextIndex {
  /** The words that a typo may be corrected to. It keeps those of products that have gone. */
  readonly vocabulary = new SearchableMap<true>();

  readonly #index = new MiniSearch<SearchDocument>({
    fields: Object.keys(BOOSTS),
    tokenize: (text, field) => (field === "sku" ? skuTerms(text) : this.#learn(words(text))),
    processTerm: (term) => term,
    searchOptions: { boost: BOOSTS, tokenize: (term) => [term] },
    // In one batch: a change to the index between two batches would crash the process.
    autoVacuum: { batchSize: Number.POSITIVE_INFINITY },
  });

  /** Reading one query asks about a word many times. */
  readonly #frequencies = new Map<string, number>();

  set(document: SearchDocument): void {
    this.#frequencies.clear();
    if (this.#index.has(document.id)) this.#index.replace(document);
    else this.#index.add(document);
  }

  delete(id: number): void {
    this.#frequencies.clear();
    this.#index.discard(id);
  }

  holds(term: string): boolean {
    return this.frequency(term) > 0;
  }

  /** Whether a longer word starts so, in a field that is searched by prefix. */
  hasPrefix(prefix: string): boolean {
    return [...this.vocabulary.atPrefix(prefix).keys()].some(
      (term) => term !== prefix && this.#count(term, { fields: FIELDS_BY_PREFIX }) > 0,
    );
  }

  /** About how many products hold a term. */
  frequency(term: string): number {
    const count = this.#frequencies.get(term) ?? this.#count(term);
    if (count > 0) this.#frequencies.set(term, count);
    return count;
  }

  withTerm(term: string, among?: Scores): Scores {
    return this.#scores(term, {}, among);
  }

  withPrefix(prefix: string, among?: Scores): Scores {
    return this.#scores(prefix, { prefix: true, fields: FIELDS_BY_PREFIX }, among);
  }

  withSku(sku: string, { prefix }: { prefix: boolean }): Scores {
    return this.#scores(sku, { prefix, fields: ["sku"] });
  }

  #scores(term: string, options: SearchOptions, among?: Scores): Scores {
    const boostDocument = among && ((id: number): number => Number(among.has(id)));
    const results = this.#index.search(term, { ...options, boostDocument });
    return new Map(results.map(({ id, score }) => [id, score]));
  }

  /** A boost of 0 skips a match, so this builds no results. */
  #count(term: string, options?: SearchOptions): number {
    let count = 0;
    const boostDocument = (): number => {
      count++;
      return 0;
    };
    this.#index.search(term, { ...options, boostDocument });
    return count;
  }

  #learn(terms: string[]): string[] {
    for (const term of terms) this.vocabulary.set(term, true);
    return terms;
  }
}
