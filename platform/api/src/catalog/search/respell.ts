import type { TextIndex } from "./text-index";
import type { Thesaurus } from "./thesaurus";
import { corrections } from "./typos";

const MIN_PART = 3;
/** Bangla's possessive, plural and article, in both scripts: `sutir`, `জিন্সের`, `শার্টগুলো`. */
const ENDINGS = [/(r|র)$/, /(y?er|ের)$/, /য\u09bcের$/, /(der|দের|gulo|গুলো|টা|টি)$/];

/** How unlikely each kind of guess is, beside a sound's distance of 0 to 3. */
const DOUBT = { ending: 0.5, slip: 1.5, joined: 2, unfinished: 2.5, twoSlips: 3.5, obscure: 1.25 };

export interface Speller {
  index: TextIndex;
  thesaurus: Thesaurus;
}

export interface Guess {
  phrase: string;
  doubt: number;
}

export function isKnown(phrase: string, { index, thesaurus }: Speller): boolean {
  return index.holds(phrase) || thesaurus.phrases.has(phrase);
}

/** The likeliest known word or phrase that an unknown word was meant as. */
export function respell(word: string, speller: Speller): Guess | undefined {
  const { index, thesaurus } = speller;
  const [oneSlip = [], twoSlips = []] = corrections(word, [
    ...index.vocabularies,
    thesaurus.phrases,
  ]);
  const stems = ENDINGS.map((ending) => word.replace(ending, "")).filter(
    (stem) => stem !== word && stem.length >= MIN_PART,
  );
  const finished = word.length < MIN_PART ? [] : [...thesaurus.phrases.atPrefix(word).keys()];
  const doubted = (phrases: string[], doubt: number): Guess[] =>
    phrases.map((phrase) => ({ phrase, doubt }));

  return likeliest(speller, [
    ...byEar(word, 0, speller),
    ...doubted(
      stems.filter((stem) => isKnown(stem, speller)),
      DOUBT.ending,
    ),
    ...stems.flatMap((stem) => byEar(stem, DOUBT.slip, speller)),
    ...doubted(oneSlip, DOUBT.slip),
    ...doubted(halves(word, index), DOUBT.joined),
    ...doubted(finished, DOUBT.unfinished),
    ...doubted(twoSlips, DOUBT.twoSlips),
  ]);
}

/** The known word or phrase that is said most like these words. */
export function hear(phrase: string, speller: Speller): Guess | undefined {
  return likeliest(speller, byEar(phrase, 0, speller));
}

function byEar(phrase: string, doubt: number, { index, thesaurus }: Speller): Guess[] {
  return [...index.soundingLike(phrase), ...thesaurus.sounds.like(phrase)].map(
    ({ term, distance }) => ({ phrase: term, doubt: doubt + distance }),
  );
}

/** A word that only descriptions have is less likely, and of equals the shop's commoner wins. */
function likeliest({ index, thesaurus }: Speller, guesses: Guess[]): Guess | undefined {
  const weighed = guesses.map(({ phrase, doubt }) => {
    const names = [phrase, ...thesaurus.senseOf(phrase).synonyms];
    const uses = Math.max(...names.map((name) => prominence(name, index)));
    const isObscure = uses === 0 && !thesaurus.phrases.has(phrase);
    return { phrase, doubt: isObscure ? doubt + DOUBT.obscure : doubt, uses };
  });
  return weighed.sort((a, b) => a.doubt - b.doubt || b.uses - a.uses)[0];
}

function prominence(phrase: string, index: TextIndex): number {
  return Math.min(...phrase.split(" ").map((word) => index.prominence(word)));
}

/** `polo shirt` for `poloshirt`. */
function halves(word: string, index: TextIndex): string[] {
  const found: string[] = [];
  for (let cut = MIN_PART; cut <= word.length - MIN_PART; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every((part) => index.holds(part))) found.push(parts.join(" "));
  }
  return found;
}
