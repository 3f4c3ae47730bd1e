import type SearchableMap from "minisearch/SearchableMap";

export type Vocabulary = Pick<SearchableMap<unknown>, "fuzzyGet">;

/** What a word may have been meant as, in groups from the likeliest to the least likely. */
export function corrections(word: string, vocabularies: Vocabulary[]): string[][] {
  // A number one digit off is another size or SKU, not a slip.
  if (word.length < 4 || /\d/.test(word)) return [];
  const allowed = word.length < 7 ? 1 : 2;
  const byDistance = [new Set<string>(), new Set<string>()];

  // Levenshtein distance counts two swapped letters as two slips, so swaps are tried first.
  for (const vocabulary of vocabularies) {
    const collect = (spelling: string, slips: number): void => {
      for (const [term, [, distance]] of vocabulary.fuzzyGet(spelling, allowed - slips)) {
        byDistance[slips + distance - 1]?.add(term);
      }
    };
    collect(word, 0);
    for (const swapped of swaps(word)) collect(swapped, 1);
  }
  return byDistance.map((terms) => [...terms]);
}

function swaps(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}
