import type { TextIndex } from "./text-index";
import type { Phrase, Thesaurus } from "./thesaurus";
import { corrections } from "./typos";
import { words } from "./words";

const MAX_WORDS = 10;
const MAX_PHRASE_WORDS = 4;
const MIN_PREFIX = 2;
const MIN_HALF = 3;

/** One thing that a shopper asked for. A product has it when it has any one of its meanings. */
export interface Wish {
  /** What was typed comes first. None when the shop has nothing like it. */
  meanings: Phrase[];
  /** Also met by any word that starts so. */
  prefix?: string | undefined;
}

export function readQuery(text: string, index: TextIndex, thesaurus: Thesaurus): Wish[] {
  const isIndexed = (word: string): boolean => index.holds(word);
  const stocked = (phrase: string): Phrase[] =>
    thesaurus.meanings(phrase).filter((meaning) => meaning.every(isIndexed));

  function readWord(word: string, isLast: boolean): Wish {
    const meanings = stocked(word);
    const isKnown = isIndexed(word) || thesaurus.phrases.has(word);
    // `red` must not bring in `reduced`, but the last word may be half typed.
    const mayGoOn = word.length >= MIN_PREFIX && (!isKnown || (isLast && word.length > MIN_HALF));
    const prefix = mayGoOn && index.hasPrefix(word) ? word : undefined;
    return { meanings: isKnown || prefix ? meanings : guess(word), prefix };
  }

  function guess(word: string): Phrase[] {
    const [oneSlip = [], twoSlips = []] = corrections(word, [
      ...index.vocabularies,
      thesaurus.phrases,
    ]);
    const completed = word.length < MIN_HALF ? [] : [...thesaurus.phrases.atPrefix(word).keys()];
    const guesses = [oneSlip, completed, halves(word, isIndexed), twoSlips];
    return guesses.map((group) => group.flatMap(stocked)).find((found) => found.length > 0) ?? [];
  }

  const wishes: Wish[] = [];
  const rest = words(text).slice(0, MAX_WORDS);
  while (rest.length > 0) {
    const length = phraseLength(rest, (phrase) => {
      return thesaurus.phrases.has(phrase.join(" ")) || isCompound(phrase, isIndexed);
    });
    const phrase = rest.splice(0, length);
    wishes.push(
      length > 1
        ? { meanings: [...stocked(phrase.join(" ")), ...stocked(phrase.join(""))] }
        : readWord(phrase.join(""), rest.length === 0),
    );
  }
  return wishes;
}

/** How many of the first words belong together. */
function phraseLength(rest: string[], belongTogether: (phrase: Phrase) => boolean): number {
  for (let length = Math.min(rest.length, MAX_PHRASE_WORDS); length > 1; length--) {
    if (belongTogether(rest.slice(0, length))) return length;
  }
  return 1;
}

/** `sweat shirt`, where the shop writes `sweatshirt`. */
function isCompound(phrase: Phrase, isIndexed: (word: string) => boolean): boolean {
  return phrase.length === 2 && isIndexed(phrase.join(""));
}

/** `polo shirt` for `poloshirt`. */
function halves(word: string, isIndexed: (word: string) => boolean): string[] {
  const found: string[] = [];
  for (let cut = MIN_HALF; cut <= word.length - MIN_HALF; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every(isIndexed)) found.push(parts.join(" "));
  }
  return found;
}
