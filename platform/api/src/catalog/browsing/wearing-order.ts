const alphabetical = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Such as `XS`, `2XL`, `Medium`, `extra large` and `S/M`, after the words are shortened. */
const LETTER_SIZE = /^(?:(\d)x|(x*))([sml])(?![a-z])/;

/** Letter sizes from small to large, then numbers rising, then the rest alphabetically. */
export function byWearingOrder(a: string, b: string): number {
  const [rankA, rankB] = [letterRank(a), letterRank(b)];
  if (rankA === rankB) return alphabetical.compare(a, b);
  return rankA < rankB ? -1 : 1;
}

function letterRank(size: string): number {
  const short = size
    .toLowerCase()
    .replace(/(extra|x)[\s-]*/g, "x")
    .replace(/small|medium|large/g, (word) => word.charAt(0));
  const [, digit, extras = "", letter] = LETTER_SIZE.exec(short) ?? [];
  if (!letter) return Number.POSITIVE_INFINITY;
  if (letter === "m") return 0;
  const steps = 1 + (digit ? Number(digit) : extras.length);
  return letter === "s" ? -steps : steps;
}
