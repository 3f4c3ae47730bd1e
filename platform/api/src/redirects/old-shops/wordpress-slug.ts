/** WordPress counts a slug's length once it is percent-encoded: nine to a Bangla letter. */
export const LONGEST_SLUG = 200;

const PLAIN_LETTERS: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ß: "s",
  ð: "d",
  đ: "d",
  þ: "th",
  ł: "l",
  ı: "i",
  ª: "a",
  º: "o",
  "€": "e",
  "£": "",
};
const AS_HYPHEN = /[/\u00a0\u2011\u2013\u2014\u2000-\u200a\u2028\u2029\u202f]/g;
const DROPPED_SIGNS = /[¡¿«»‹›‘-‟•©®°…™´ˊ\u00ad\u200b-\u200f\u202a-\u202e\ufeff\ufffc]/g;
const DROPPED_ACCENTS = /\u0300|\u0301|\u0304|\u030c/g;

/** The slug that WordPress gives a title when it is first published, decoded. */
export function wordpressSlug(title: string): string {
  const plain = withoutAccents(title.normalize("NFC").toLowerCase())
    .replace(/<[^\s<>][^<>]*>/g, "")
    .replaceAll("%", "")
    // It is stored so, and the entity counts towards the length.
    .replace(/&(?!#?\w+;)/g, "&amp;");
  return cutSlug(plain, LONGEST_SLUG)
    .replace(AS_HYPHEN, "-")
    .replace(/&(nbsp|ndash|mdash|#160|#8211|#8212);/g, "-")
    .replace(DROPPED_SIGNS, "")
    .replace(DROPPED_ACCENTS, "")
    .replaceAll("×", "x")
    .replace(/&#?\w+;/g, "")
    .replaceAll(".", "-")
    .replace(/[^\w \P{ASCII}-]/gu, "")
    .replace(/[ -]+/g, "-")
    .replace(/^-|-$/g, "");
}

/** What WordPress gives to the second, third and later product that wants a slug. */
export function numberedSlug(slug: string, number: number): string {
  const suffix = `-${number}`;
  return cutSlug(slug, LONGEST_SLUG - suffix.length).replace(/-$/, "") + suffix;
}

/** As many whole characters as fit in `length` when those outside ASCII are percent-encoded. */
export function cutSlug(slug: string, length: number): string {
  let [kept, used] = ["", 0];
  for (const character of slug) {
    const bytes = Buffer.byteLength(character);
    used += bytes === 1 ? 1 : bytes * 3;
    if (used > length) break;
    kept += character;
  }
  return kept;
}

function withoutAccents(text: string): string {
  return text.replace(
    /[\p{Script=Latin}€£]/gu,
    (letter) => PLAIN_LETTERS[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, ""),
  );
}
