import { GRADE } from "./grades";
import { hear, isKnown, respell } from "./respell";
import { type Reader, type Wish, wishFor } from "./wish";
import { words } from "./words";

const MAX_WORDS = 10;
const MAX_PHRASE_WORDS = 4;
const MIN_PREFIX = 2;
/** From this length a known last word may still be half typed. `red` must not find `reduced`. */
const MIN_HALF_TYPED = 4;
/** Such a start of a word, as `shi`, is said like too many others. */
const ONE_OPEN_SYLLABLE = /^[^aeiou]*[aeiou]+$/;

export function readQuery(text: string, reader: Reader): Wish[] {
  const wishes: Wish[] = [];
  const rest = words(text).slice(0, MAX_WORDS);
  while (rest.length > 0) {
    wishes.push(
      takePhrase(rest, reader) ?? readWord(rest.shift() ?? "", rest.length === 0, reader),
    );
  }
  // A shopper who types nothing but `new` means it.
  return wishes.every(({ role }) => role === "filler")
    ? wishes.map(({ phrase }) => wishFor(phrase, reader, { isNeeded: true }))
    : wishes;
}

/** Removes the first words from `rest` if they belong together. */
function takePhrase(rest: string[], reader: Reader): Wish | undefined {
  for (let length = Math.min(rest.length, MAX_PHRASE_WORDS); length > 1; length--) {
    const parts = rest.slice(0, length);
    const phrase = knownAs(parts, reader);
    if (!phrase) continue;
    rest.splice(0, length);
    return wishFor(phrase, reader, { spellings: [parts.join(" "), parts.join("")] });
  }
  return undefined;
}

function knownAs(parts: string[], reader: Reader): string | undefined {
  const [spaced, joined] = [parts.join(" "), parts.join("")];
  if (reader.thesaurus.phrases.has(spaced)) return spaced;
  // `sweat shirt`, where the shop writes `sweatshirt`. But `shirt s` asks for a size.
  const hasSize = parts.some((part) => reader.sizes.named(part).length > 0);
  if (parts.length === 2 && !hasSize && reader.index.holds(joined)) return joined;

  const heard = hear(spaced, reader);
  if (!heard || heard.doubt > 1) return undefined;
  const isWordForWord = heard.phrase.split(" ").length === parts.length;
  const hasUnknown = parts.some((part) => !isKnown(part, reader));
  return isWordForWord || (hasUnknown && !hasSize) ? heard.phrase : undefined;
}

function readWord(word: string, isLast: boolean, reader: Reader): Wish {
  const startsAnother = word.length >= MIN_PREFIX && reader.index.hasPrefix(word);
  if (isKnown(word, reader) || reader.sizes.named(word).length > 0) {
    const wish = wishFor(word, reader);
    const mayGoOn = startsAnother && isLast && word.length >= MIN_HALF_TYPED;
    return mayGoOn ? { ...wish, prefix: { start: word, grade: GRADE.guess } } : wish;
  }
  if (!startsAnother) return wishFor(respell(word, reader)?.phrase ?? word, reader);

  const heard = ONE_OPEN_SYLLABLE.test(word) ? undefined : hear(word, reader);
  const wish = wishFor(heard?.doubt === 0 ? heard.phrase : word, reader, { isNeeded: true });
  return { ...wish, prefix: { start: word, grade: GRADE.typed } };
}
