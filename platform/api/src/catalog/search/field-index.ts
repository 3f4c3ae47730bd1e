import SearchableMap from "minisearch/SearchableMap";
import { SoundIndex } from "./sound-index";

/** Scores by product id. */
export type Scores = Map<number, number>;

/** The usual constants of BM25+. */
const BM25 = { k: 1.2, b: 0.7, d: 0.5 };

interface Scoring {
  /** What a product starts from, if it has no score yet. */
  grade: number;
  weight: number;
  /** Only these are scored. */
  among?: Scores | undefined;
}

interface Postings {
  term: string;
  /** How often each product has the term. */
  counts: Map<number, number>;
}

/**
 * One field of every product, in MiniSearch's tree of terms. The `MiniSearch` class itself builds
 * several objects for every match, which makes a search for a common word too slow.
 */
export class FieldIndex {
  readonly terms = new SearchableMap<Postings>();
  readonly sounds = new SoundIndex();

  readonly #byProduct = new Map<number, Postings[]>();
  /** How many terms each product has, by id. Scoring reads an array far sooner than a map. */
  readonly #lengths: number[] = [];
  #totalLength = 0;

  constructor(private readonly boost: number) {}

  set(id: number, terms: string[]): void {
    this.delete(id);
    const held = new Set<Postings>();
    for (const term of terms) {
      const postings = this.terms.fetch(term, () => ({ term, counts: new Map() }));
      if (postings.counts.size === 0) this.sounds.add(term);
      postings.counts.set(id, (postings.counts.get(id) ?? 0) + 1);
      held.add(postings);
    }
    this.#byProduct.set(id, [...held]);
    this.#lengths[id] = held.size;
    this.#totalLength += held.size;
  }

  delete(id: number): void {
    for (const { term, counts } of this.#byProduct.get(id) ?? []) {
      counts.delete(id);
      if (counts.size === 0) {
        this.terms.delete(term);
        this.sounds.delete(term);
      }
      this.#totalLength--;
    }
    this.#byProduct.delete(id);
  }

  startingWith(prefix: string): string[] {
    return [...this.terms.atPrefix(prefix).keys()];
  }

  /** How many products hold a term. */
  frequency(term: string): number {
    return this.terms.get(term)?.counts.size ?? 0;
  }

  /** Adds the term's score to each product that holds it. */
  addScores(scores: Scores, term: string, { grade, weight, among }: Scoring): void {
    const counts = this.terms.get(term)?.counts;
    if (!counts) return;
    const { k, b, d } = BM25;
    const products = this.#byProduct.size;
    const usualLength = this.#totalLength / products;
    const worth = weight * this.boost * Math.log((products + 1) / (counts.size + 0.5));

    for (const [id, count] of counts) {
      if (among && !among.has(id)) continue;
      const length = (this.#lengths[id] ?? 0) / usualLength;
      const fit = d + (count * (k + 1)) / (count + k * (1 - b + b * length));
      scores.set(id, (scores.get(id) ?? grade) + worth * fit);
    }
  }
}
