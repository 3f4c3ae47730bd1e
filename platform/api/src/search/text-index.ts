import { FieldIndex, type Scores } from "./field-index";
import type { Vocabulary } from "./typos";
import { compact, words } from "./words";

const FIELDS = ["name", "sku", "category", "colour", "details"] as const;
type Field = (typeof FIELDS)[number];
export type SearchDocument = Record<Field, string>;

/** The start of a word would match too much in running text. */
const FIELDS_BY_PREFIX: Field[] = ["name", "category", "colour"];
const PREFIX_WEIGHT = 0.375;

/** A SKU is found whole, or by its numbered parts. Its letters are often those of every SKU. */
function skuTerms(sku: string): string[] {
  return [...new Set([compact(sku), ...words(sku).filter((part) => /\d/.test(part))])];
}

/** The words of every product, asked one term at a time. */
export class TextIndex {
  readonly #fields: Record<Field, FieldIndex> = {
    name: new FieldIndex(5),
    sku: new FieldIndex(5),
    category: new FieldIndex(3),
    colour: new FieldIndex(3),
    details: new FieldIndex(0.4),
  };

  /** What a typo may be corrected to. */
  get vocabularies(): Vocabulary[] {
    return FIELDS.filter((field) => field !== "sku").map((field) => this.#fields[field].terms);
  }

  set(id: number, document: SearchDocument): void {
    for (const field of FIELDS) {
      this.#fields[field].set(id, (field === "sku" ? skuTerms : words)(document[field]));
    }
  }

  delete(id: number): void {
    for (const field of FIELDS) this.#fields[field].delete(id);
  }

  holds(term: string): boolean {
    return this.frequency(term) > 0;
  }

  /** Whether a longer word starts so, in a field that is searched by prefix. */
  hasPrefix(prefix: string): boolean {
    return FIELDS_BY_PREFIX.some((field) =>
      this.#fields[field].startingWith(prefix).some((term) => term !== prefix),
    );
  }

  /** About how many products hold a term. */
  frequency(term: string): number {
    return FIELDS.reduce((sum, field) => sum + this.#fields[field].frequency(term), 0);
  }

  withTerm(term: string, among?: Scores): Scores {
    return this.#scores(term, FIELDS, { prefix: false, among });
  }

  withPrefix(prefix: string, among?: Scores): Scores {
    return this.#scores(prefix, FIELDS_BY_PREFIX, { prefix: true, among });
  }

  withSku(sku: string, { prefix }: { prefix: boolean }): Scores {
    return this.#scores(sku, ["sku"], { prefix });
  }

  #scores(
    typed: string,
    fields: readonly Field[],
    { prefix, among }: { prefix: boolean; among?: Scores | undefined },
  ): Scores {
    const scores: Scores = new Map();
    for (const index of fields.map((field) => this.#fields[field])) {
      for (const term of prefix ? index.startingWith(typed) : [typed]) {
        index.addScores(scores, term, term === typed ? 1 : PREFIX_WEIGHT, among);
      }
    }
    return scores;
  }
}
