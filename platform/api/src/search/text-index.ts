import MiniSearch, { type SearchOptions } from "minisearch";
import type { Vocabulary } from "./typos";
import { compact, words } from "./words";

export interface SearchDocument {
  id: number;
  name: string;
  sku: string;
  category: string;
  colour: string;
  details: string;
}

/** Scores by product id. */
export type Scores = Map<number, number>;

const BOOSTS = { name: 5, sku: 5, category: 3, colour: 3, details: 0.4 };
const FIELDS = Object.keys(BOOSTS);
/** The start of a word would match too much in running text. */
const FIELDS_BY_PREFIX = ["name", "category", "colour"];

/** A SKU is found whole, or by its numbered parts. Its letters are often those of every SKU. */
function skuTerms(sku: string): string[] {
  return [...new Set([compact(sku), ...words(sku).filter((part) => /\d/.test(part))])];
}

/** MiniSearch, asked one term at a time. */
export class TextIndex extends MiniSearch<SearchDocument> {
  constructor() {
    super({
      fields: FIELDS,
      tokenize: (text, field) => (field === "sku" ? skuTerms(text) : words(text)),
      processTerm: (term) => term,
      searchOptions: { boost: BOOSTS, tokenize: (term) => [term] },
    });
  }

  /** May still hold the terms of products that have gone. */
  get vocabulary(): Vocabulary {
    return this._index;
  }

  /** About how many products hold a term. */
  frequency(term: string): number {
    const fields = [...(this._index.get(term)?.values() ?? [])];
    return fields.reduce((sum, documents) => sum + documents.size, 0);
  }

  /** Whether a longer word starts so, in a field that is searched by prefix. */
  hasPrefix(prefix: string): boolean {
    const fieldIds = FIELDS_BY_PREFIX.map((field) => this._fieldIds[field] ?? -1);
    for (const [term, fields] of this._index.atPrefix(prefix)) {
      if (term !== prefix && fieldIds.some((id) => fields.has(id))) return true;
    }
    return false;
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
    // MiniSearch skips a document whose boost is 0 before it does any work on it.
    const narrowing = among && { boostDocument: (id: number) => Number(among.has(id)) };
    const scores: Scores = new Map();
    for (const { id, score } of this.search(term, { ...options, ...narrowing })) {
      scores.set(id, score);
    }
    return scores;
  }
}
