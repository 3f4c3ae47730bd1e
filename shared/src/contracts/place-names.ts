export interface PlaceName {
  en: string;
  bn: string;
}

/** Letters that writers swap, as in Shavar and Savar, or Keranigonj and Keraniganj. */
const ALIKE = Object.entries({ ণ: "ন", "ী": "ি", "ূ": "ু", sh: "s", v: "bh", o: "a", z: "j" });

/** Lower-case words, in one of their spellings. Numbers stay apart. */
export function plain(text: string): string {
  const words = text
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’\u200c\u200d]/g, "")
    .match(/[\p{L}\p{M}]+|\p{N}+/gu);
  return ALIKE.reduce((all, [one, other]) => all.replaceAll(one, other), words?.join(" ") ?? "");
}

const AFTER_CONSONANT = plain("ে ের স্থ").split(" ");
const AFTER_VOWEL = plain("য় তে র য়ে য়ের স্থ").split(" ");

/** A Bangla name, and the same with each ending that means "in" or "of": ঢাকা, ঢাকায়, ঢাকার. */
function withEndings(bn: string): string[] {
  const name = plain(bn);
  const endsInConsonant = /[\u0995-\u09b9\u09bc]$/.test(name);
  const endings = endsInConsonant ? AFTER_CONSONANT : AFTER_VOWEL;
  return [name, ...endings.map((ending) => name + ending)];
}

export function spellings({ en, bn }: PlaceName): string[] {
  return [plain(en), ...withEndings(bn)];
}

const STREETS = ["road", "rd", "highway"]
  .map(plain)
  .concat(["রোড", "সড়ক", "মহাসড়ক"].flatMap(withEndings))
  .join("|");
/** Mirpur Road runs through other thanas, whereas "Banani Road 11" is in Banani. */
const STREET = new RegExp(`^(${STREETS}) (?!\\p{N})`, "u");

/** Those that an address names. "Uttara West" does not also name Uttara. */
export function placesIn<Place extends PlaceName>(places: Place[], address: string): Place[] {
  const parts = address.split(/[,\n]/).map((part) => ` ${plain(part)} `);
  const isNamed = (name: string): boolean =>
    parts.some((part) =>
      part
        .split(` ${name} `)
        .slice(1)
        .some((rest) => !STREET.test(rest)),
    );
  const named = places.filter((place) => spellings(place).some(isNamed));
  return named.filter(({ en }) => !named.some((other) => other.en.startsWith(`${en} `)));
}
