const STOP_WORDS = new Set(
  "a an and by for from in is it of on or the to with এবং ও এর জন্য".split(" "),
);
const MAX_WORD_LENGTH = 40;
const BENGALI_ZERO = 0x9e6;

/** `t-shirt`, `t shirt` and `v neck` are each one word. */
const LETTER_COMPOUND = /(?<![\p{L}\p{M}\p{N}])([tv])[\s\p{Pd}]+(\p{L}{3,})/gu;

/** Bangla letters that sound alike, and that people and keyboards swap freely. */
const SAME_SOUND: Record<string, string> = { "ী": "ি", "ূ": "ু", ণ: "ন" };

/** The searchable words of a text. Products, queries and synonyms all go through here. */
export function words(text: string): string[] {
  const found = fold(text)
    .replace(LETTER_COMPOUND, "$1$2")
    .match(/\d+\.5(?!\d)|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return (found ?? [])
    .filter((word) => !STOP_WORDS.has(word))
    .map((word) => singular(word.slice(0, MAX_WORD_LENGTH)));
}

/** The `shirt` of `T-shirt`, which `words` hides. */
export function compoundEndings(text: string): string[] {
  return [...fold(text).matchAll(LETTER_COMPOUND)].map((match) => match[2] ?? "");
}

/** A SKU with its case and punctuation gone. */
export function compact(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

function fold(text: string): string {
  return text
    .replace(/['‘’ʼ`´\u200c\u200d]/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - BENGALI_ZERO))
    .replace(/\u09c0|\u09c2|ণ/g, (letter) => SAME_SOUND[letter] ?? letter);
}

function singular(word: string): string {
  if (/(ss|sh|ch|x)es$/.test(word)) return word.slice(0, -2);
  return /[a-z]{2}[a-rt-z]s$/.test(word) ? word.slice(0, -1) : word;
}
