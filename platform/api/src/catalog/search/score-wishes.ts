import type { Scores } from "./field-index";
import { gradeOf, together } from "./grades";
import type { TextIndex } from "./text-index";
import type { Meaning, Wish } from "./wish";

/** Being the right goods counts for as much as this many other wishes. */
const GOODS_WEIGHT = 4;

/** The products that meet every wish. */
export function meetingAll(wishes: Wish[], index: TextIndex): Scores {
  // The rarest first, so that the others are scored on few products.
  const frequency = ({ meanings, prefix }: Wish): number =>
    prefix
      ? Number.MAX_SAFE_INTEGER
      : meanings.flatMap(({ words }) => words).reduce((sum, one) => sum + index.frequency(one), 0);
  const ordered = wishes.toSorted((a, b) => frequency(a) - frequency(b));
  const score = (wish: Wish, among?: Scores): Scores => scoreWish(wish, index, among);
  return all(ordered, undefined, score, (a, b) => a + b);
}

/** The products that meet any wish. If the shop has the goods asked for, only those. */
export function meetingSome(wishes: Wish[], index: TextIndex): Scores {
  const total: Scores = new Map();
  for (const wish of wishes.filter(({ namesGoods }) => namesGoods)) {
    add(total, scoreWish(wish, index));
  }
  const among = total.size > 0 ? total : undefined;
  for (const wish of wishes.filter(({ namesGoods }) => !namesGoods)) {
    add(total, scoreWish(wish, index, among));
  }
  return total;
}

/** Raises the products that also meet these wishes, and keeps the rest. */
export function favour(scores: Scores, wishes: Wish[], index: TextIndex): void {
  for (const wish of wishes) add(scores, scoreWish(wish, index, scores));
}

/** A product's score is that of the meaning which suits it best. */
function scoreWish(wish: Wish, index: TextIndex, among?: Scores): Scores {
  const scoreMeaning = ({ words, reach }: Meaning): Scores =>
    all(words, among, (word, narrowed) => index.withTerm(word, reach, narrowed), together);
  const [best = new Map<number, number>(), ...others] = wish.meanings.map(scoreMeaning);
  if (wish.prefix) others.push(index.withPrefix(wish.prefix.start, wish.prefix.grade, among));
  for (const scores of others) {
    for (const [id, score] of scores) best.set(id, Math.max(score, best.get(id) ?? 0));
  }
  if (wish.namesGoods) {
    for (const [id, score] of best) best.set(id, score + gradeOf(score) * (GOODS_WEIGHT - 1));
  }
  return best;
}

function add(total: Scores, scores: Scores): void {
  for (const [id, score] of scores) total.set(id, score + (total.get(id) ?? 0));
}

/** The products that every part finds, with their scores combined. */
function all<Part>(
  parts: Part[],
  among: Scores | undefined,
  score: (part: Part, among?: Scores) => Scores,
  combine: (a: number, b: number) => number,
): Scores {
  let total: Scores | undefined;
  for (const part of parts) {
    const scores = score(part, total ?? among);
    if (total) for (const [id, value] of scores) scores.set(id, combine(value, total.get(id) ?? 0));
    total = scores;
    if (total.size === 0) break;
  }
  return total ?? new Map();
}
