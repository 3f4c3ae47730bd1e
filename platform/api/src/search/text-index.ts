import MiniSearch from "minisearch";
import type { Vocabulary } from "./typos";
import { compact, words } from "./words";

const BOOSTS = { name: 5, sku: 5, category: 3, colour: 3, details: 0.4 };
type Field = keyof typeof BOOSTS;
export type SearchDocument = { id: number } & Record<Field, string>;

/** Scores by product id. */
export type Scores = Map<number, number>;

const FIELDS = Object.keys(BOOSTS) as Field[];
/** The start of a word would match too much in running text. */
const FIELDS_BY_PREFIX: Field[] = ["name", "category", "colour"];
const PREFIX_WEIGHT = 0.375;
/** BM25+, with MiniSearch's defaults. */
const BM25 = { k: 1.2, b: 0.7, d: 0.5 };

/** A SKU is found whole, or by its numbered parts. Its letters are often those of every SKU. */
function skuTerms(sku: string): string[] {
  return [...new Set([compact(sku), ...words(sku).filter((part) => /\d/.test(part))])];
}

/**
 * MiniSearch's index, asked one term at a time. Scores are read straight from it, because its own
 * `search` builds several objects for every match, which is most of the time of a common word.
 */
export class TextIndex extends MiniSearch<SearchDocument> {
  constructor() {
    super({
      fields: FIELDS,
      tokenize: (text, field) => (field === "sku" ? skuTerms(text) : words(text)),
      processTerm: (term) => term,
    });
  }

  /** May still have the terms of products that have gone. */
  get vocabulary(): Vocabulary {
    return this._index;
  }

  holds(term: string, fields: Field[] = FIELDS): boolean {
    for (const field of fields) {
      for (const document of this.#postings(term, field)?.keys() ?? []) {
        if (this._documentIds.has(document)) return true;
      }
    }
    return false;
  }

  /** Whether a longer word starts so, in a field that is searched by prefix. */
  hasPrefix(prefix: string): boolean {
    return this.#startingWith(prefix).some(
      (term) => term !== prefix && this.holds(term, FIELDS_BY_PREFIX),
    );
  }

  /** About how many products hold a term. */
  frequency(term: string): number {
    return FIELDS.reduce((sum, field) => sum + (this.#postings(term, field)?.size ?? 0), 0);
  }

  withTerm(term: string, among?: Scores): Scores {
    return this.#scores(term, [term], FIELDS, among);
  }

  withPrefix(prefix: string, among?: Scores): Scores {
    return this.#scores(prefix, this.#startingWith(prefix), FIELDS_BY_PREFIX, among);
  }

  withSku(sku: string, { prefix }: { prefix: boolean }): Scores {
    return this.#scores(sku, prefix ? this.#startingWith(sku) : [sku], ["sku"]);
  }

  #startingWith(prefix: string): string[] {
    return [...this._index.atPrefix(prefix).keys()];
  }

  #postings(term: string, field: Field): Map<number, number> | undefined {
    return this._index.get(term)?.get(FIELDS.indexOf(field));
  }

  #scores(typed: string, terms: string[], fields: Field[], among?: Scores): Scores {
    const scores: Scores = new Map();
    for (const term of terms) {
      const weight = term === typed ? 1 : PREFIX_WEIGHT;
      for (const field of fields) this.#addScores(scores, term, field, weight, among);
    }
    return scores;
  }

  #addScores(scores: Scores, term: string, field: Field, weight: number, among?: Scores): void {
    const postings = this.#postings(term, field);
    if (!postings) return;
    const { k, b, d } = BM25;
    const fieldId = FIELDS.indexOf(field);
    const usualLength = this._avgFieldLength[fieldId] || 1;
    const without = Math.max(this.documentCount - postings.size, 0);
    const worth = weight * BOOSTS[field] * Math.log(1 + (without + 0.5) / (postings.size + 0.5));

    for (const [document, count] of postings) {
      const id: number | undefined = this._documentIds.get(document);
      if (id === undefined || (among && !among.has(id))) continue;
      const length = (this._fieldLength.get(document)?.[fieldId] ?? 1) / usualLength;
      const fit = d + (count * (k + 1)) / (count + k * (1 - b + b * length));
      scores.set(id, (scores.get(id) ?? 0) + worth * fit);
    }
  }
}
