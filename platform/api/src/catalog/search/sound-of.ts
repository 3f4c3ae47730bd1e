/** A word as it is said in Bangladesh, whichever script it is written in. */
export interface Sound {
  consonants: string;
  /** What stands before, between and after the consonants. Some are empty. */
  vowels: string[];
}

/** The vowel that a Bangla consonant carries unwritten. It is said as `o`, or not at all. */
const UNWRITTEN = "ô";
const CONSONANT = /[^aeiouô]/;

/** In order. They suit both English and Bangla in Latin letters. `ç` is the `ch` of `check`. */
const LATIN_RULES: [RegExp, string][] = [
  [/^k(?=n)|^w(?=r)/, ""],
  [/^wh/, "hu"],
  [/igh/g, "ai"],
  [/t?chh?/g, "ç"],
  [/(t|ss?)ion/g, "san"],
  [/ture$/, "çar"],
  [/ther/g, "der"],
  [/ph/g, "f"],
  [/([bdgjkrst])h/g, "$1"],
  [/que$|c?k|q/g, "k"],
  [/c(?=[eiy])/g, "s"],
  [/c/g, "k"],
  [/x/g, "ks"],
  [/d?g(?=e$)|z|(?<=ou?)s(?=e)/g, "j"],
  // A final `e` is silent, and lengthens the vowel before it.
  [/(?<![aeiou])a([^aeiouy])e$/, "e$1"],
  [/(?<![aeiou])[iy]([^aeiouy])e$/, "ai$1"],
  [/(?<=[aeiou][^aeiouy]+)e$/, ""],
  [/(?<![aeiou])[ei]r(?![aeiouyr])/g, "ar"],
  [/oa|aw|ow$/g, "o"],
  [/o[uw]/g, "au"],
  [/oo|ew|oe$|ue$|ui|w/g, "u"],
  [/e[ae]|ie|ey$|y/g, "i"],
  // Speakers swap these freely.
  [/f/g, "p"],
  [/v/g, "b"],
];

const BANGLA_CONSONANTS = pairs(
  "কখ k, গঘ g, ঙ ng, চছ ç, জঝয j, ঞণন n, টঠতথ t, ডঢদধ d, পফ p, বভ b, ম m, র r, ল l, শষস s, হ h",
);
const BANGLA_OTHERS = pairs("অওো o, আা a, ইঈিী i, উঊুূ u, ঋৃ ri, এে e, ঐৈ oi, ঔৌ au, ং ng, ৎ t");
const BANGLA_RULES: [RegExp, string][] = [
  [/[ডঢ]\u09bc/g, "র"],
  [/[অএ]্যা/g, "আ"],
  [/্য(?!\u09bc)/g, ""],
  // Between vowels this letter is only a glide.
  [/য\u09bc(?=[া-ৌ])/g, ""],
  [/য\u09bc/g, "ই"],
];

/** None for a word with a digit, or in a third script. */
export function soundOf(phrase: string): Sound | undefined {
  if (!/^[a-z\u0980-\u09e3 ]+$/.test(phrase)) return undefined;
  const said = phrase
    .split(" ")
    .map((word) => (isBangla(word) ? sayBangla(word) : rewrite(word, LATIN_RULES)))
    .join("")
    .replace(/ngk/g, "nk")
    .replace(/(.)\1+/g, "$1")
    // Plurals have lost their `s` in Latin letters, but not in Bangla.
    .replace(/(?<=..)s$/, "");
  return { consonants: said.replace(/[aeiouô]/g, ""), vowels: said.split(CONSONANT) };
}

export function isBangla(word: string): boolean {
  return /[\u0980-\u09ff]/.test(word);
}

const NEAR_VOWELS = /^(ae|ea|ei|ie|ao|oa|ou|uo|au|ua)$/;

/** For two sounds with the same consonants: 1 for each vowel that is near, 2 for each that is not. */
export function vowelDistance(a: Sound, b: Sound): number {
  return a.vowels.reduce((sum, vowel, at) => sum + gap(vowel, b.vowels[at] ?? ""), 0);
}

function gap(a: string, b: string): number {
  if (a === b) return 0;
  if (a === UNWRITTEN || b === UNWRITTEN) return /^o?ôo?$/.test(a + b) ? 0 : 1;
  const isNear = a[0] === b[0] || a.at(-1) === b.at(-1) || NEAR_VOWELS.test(`${a[0]}${b[0]}`);
  return isNear ? 1 : 2;
}

function sayBangla(word: string): string {
  const letters = [...rewrite(word, BANGLA_RULES)];
  const sounds = letters.map((letter, at) => {
    const consonant = BANGLA_CONSONANTS.get(letter);
    if (!consonant) return BANGLA_OTHERS.get(letter) ?? "";
    return /[া-্]/.test(letters[at + 1] ?? "") ? consonant : consonant + UNWRITTEN;
  });
  return sounds.join("").replace(/ô(?=[aeiou])/g, "o");
}

function rewrite(word: string, rules: [RegExp, string][]): string {
  return rules.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), word);
}

function pairs(table: string): Map<string, string> {
  return new Map(
    table.split(", ").flatMap((entry) => {
      const [letters = "", sound = ""] = entry.split(" ");
      return [...letters].map((letter): [string, string] => [letter, sound]);
    }),
  );
}
