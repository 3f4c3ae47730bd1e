import type { Scores } from "./field-index";
import type { Wish } from "./read-query";
import type { TextIndex } from "./text-index";
import type { Phrase } from "./thesaurus";

/** Products that meet every wish. One word in three may be one that the shop has never heard of. */
export function scoreWishes(wishes: Wish[], index: TextIndex): Scores {
  const possible = wishes.filter((wish) => wish.meanings.length > 0 || wish.prefix);
  if (possible.length * 3 < wishes.length * 2) return new Map();

  // The rarest first, so that the others are scored on few products.
  const frequency = ({ meanings, prefix }: Wish): number =>
    prefix
      ? Number.MAX_SAFE_INTEGER
      : meanings.flat().reduce((sum, word) => sum + index.frequency(word), 0);
  possible.sort((a, b) => frequency(a) - frequency(b));
  return all(possible, undefined, (wish, among) => scoreWish(wish, index, among));
}

/** A product's score is that of the meaning which suits it best. */
function scoreWish({ meanings, prefix }: Wish, index: TextIndex, among?: Scores): Scores {
  const scorePhrase = (phrase: Phrase): Scores =>
    all(phrase, among, (word, narrowed) => index.withTerm(word, narrowed));
  const [best = new Map(), ...others] = meanings.map(scorePhrase);
  if (prefix) others.push(index.withPrefix(prefix, among));
  for (const scores of others) {
    for (const [id, score] of scores) best.set(id, Math.max(score, best.get(id) ?? 0));
  }
  return best;
}

/** The products that every part finds, with their scores added up. */
function all<Part>(
  parts: Part[],
  among: Scores | undefined,
  score: (part: Part, among?: Scores) => Scores,
): Scores {
  let total: Scores | undefined;
  for (const part of parts) {
    const scores = score(part, total ?? among);
    if (total) for (const [id, value] of scores) scores.set(id, value + (total.get(id) ?? 0));
    total = scores;
    if (total.size === 0) break;
  }
  return total ?? new Map();
}
