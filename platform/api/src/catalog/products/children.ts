import { toLatinDigits } from "poshak/shared/contracts/phone";

const words = (pattern: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{M}])(?:${pattern})(?![\\p{L}\\p{M}])`, "iu");

/** "Baby pink" and "kid leather" are for adults too. */
const CHILDREN = words(
  "kid['’]?s(?:wear)?|child(?:ren)?(?:['’]?s)?(?:wear)?|toddlers?|infants?|newborns?|babies|" +
    "baby(?![ -](?:pink|blue|doll|tee|alpaca|cord|cashmere|rib))|শিশু|শিশুদের|বাচ্চা|বাচ্চাদের",
);
const BOYS = words("boy['’]?s|boy(?=$)");
const GIRLS = words("girl['’]?s|girl(?=$)");
const ADULTS = words("(?:wo)?m[ae]n(?:['’]?s)?(?:wear)?|ladies|gents|adults?");
const AGE =
  /^(\d\d?)(?:\s*(?:-|–|\/|to)\s*(\d\d?))?\s*(?:(m|mo|mos|months?|মাস)|y|t|yrs?|years?|বছর)$/i;

/** Whether a menu, category or name speaks of children and of no adults. */
export function namesChildren(text: string, only?: "of either sex"): boolean {
  const normal = text.normalize("NFC");
  if (ADULTS.test(normal)) return false;
  return only
    ? CHILDREN.test(normal) && !childsSex(normal)
    : CHILDREN.test(normal) || childsSex(normal) !== undefined;
}

export function childsSex(text: string): "male" | "female" | undefined {
  if (BOYS.test(text) === GIRLS.test(text)) return undefined;
  return BOYS.test(text) ? "male" : "female";
}

/** The age in the middle of a size such as `6M`, `0-3 months` or `4Y`. */
export function monthsOfSize(size: string): number | undefined {
  const [, from, to = from, inMonths] = AGE.exec(toLatinDigits(size).trim()) ?? [];
  if (from === undefined) return undefined;
  return ((Number(from) + Number(to)) / 2) * (inMonths ? 1 : 12);
}
