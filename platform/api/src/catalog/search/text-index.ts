import { FieldIndex, type Scores } from "./field-index";
import { GRADE } from "./grades";
import { isFeature } from "./lexicon/entries";
import type { SoundAlike } from "./sound-index";
import type { Vocabulary } from "./typos";
import { compact, words } from "./words";

/** `head` is the word of a name that says what the product is. */
const FIELDS = ["name", "head", "sku", "category", "colour", "details"] as const;
export type Field = (typeof FIELDS)[number];
export type SearchDocument = Record<Field, string>;

/** Where to look for a term, and the grade that each field gives. The best comes first. */
export type Reach = [Field, number][];

const WORD_FIELDS: Field[] = ["name", "category", "colour", "details"];
/** The start of a word would match too much in running text. */
const HEADLINE_FIELDS: Field[] = ["name", "category", "colour"];
const PREFIX_WEIGHT = 0.375;
const MIN_SHARE_AS_HEAD = 0.25;

/** A SKU is found whole, or by its numbered parts. Its letters are often those of every SKU. */
function skuTerms(sku: string): string[] {
  return [...new Set([compact(sku), ...words(sku).filter((part) => /\d/.test(part))])];
}

function detailTerms(text: string): string[] {
  const found = words(text);
  const pairs = found.slice(1).map((word, at) => `${found[at]} ${word}`);
  return [...found, ...pairs.filter(isFeature)];
}

const TERMS_OF: Partial<Record<Field, typeof words>> = { sku: skuTerms, details: detailTerms };

/** The words of every product, asked one term at a time. */
export class TextIndex {
  readonly #fields: Record<Field, FieldIndex> = {
    name: new FieldIndex(5),
    head: new FieldIndex(3),
    sku: new FieldIndex(5),
    category: new FieldIndex(3),
    colour: new FieldIndex(3),
    details: new FieldIndex(0.4),
  };

  /** What a typo may be corrected to. */
  get vocabularies(): Vocabulary[] {
    return WORD_FIELDS.map((field) => this.#fields[field].terms);
  }

  set(id: number, document: SearchDocument): void {
    for (const field of FIELDS) {
      this.#fields[field].set(id, (TERMS_OF[field] ?? words)(document[field]));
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
    return HEADLINE_FIELDS.some((field) =>
      this.#fields[field].startingWith(prefix).some((term) => term !== prefix),
    );
  }

  /** About how many products hold a term. */
  frequency(term: string, fields: readonly Field[] = FIELDS): number {
    return fields.reduce((sum, field) => sum + this.#fields[field].frequency(term), 0);
  }

  /** About how many hold it outside their descriptions. */
  prominence(term: string): number {
    return this.frequency(term, HEADLINE_FIELDS);
  }

  /** Whether names use a term for what a product is, as `shirt`, and not what it is like. */
  namesGoods(term: string): boolean {
    return this.frequency(term, ["head"]) > this.frequency(term, ["name"]) * MIN_SHARE_AS_HEAD;
  }

  soundingLike(phrase: string): SoundAlike[] {
    return WORD_FIELDS.flatMap((field) => this.#fields[field].sounds.like(phrase));
  }

  withTerm(term: string, reach: Reach, among?: Scores): Scores {
    const scores: Scores = new Map();
    for (const [field, grade] of reach) {
      this.#fields[field].addScores(scores, term, { grade, weight: 1, among });
    }
    return scores;
  }

  withPrefix(prefix: string, grade: number, among?: Scores): Scores {
    return this.#startingWith(prefix, HEADLINE_FIELDS, grade, among);
  }

  withSku(sku: string, { prefix }: { prefix: boolean }): Scores {
    return prefix
      ? this.#startingWith(sku, ["sku"], GRADE.typed)
      : this.withTerm(sku, [["sku", GRADE.typed]]);
  }

  #startingWith(prefix: string, fields: Field[], grade: number, among?: Scores): Scores {
    const scores: Scores = new Map();
    for (const index of fields.map((field) => this.#fields[field])) {
      for (const term of index.startingWith(prefix)) {
        if (term !== prefix) index.addScores(scores, term, { grade, weight: PREFIX_WEIGHT, among });
      }
    }
    return scores;
  }
}
