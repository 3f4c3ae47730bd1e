import type { Label } from "../browsing/listed-product";
import { GRADE } from "./grades";
import { isFeature, type Role } from "./lexicon/entries";
import type { Speller } from "./respell";
import type { Sizes } from "./sizes";
import { isBangla } from "./sound-of";
import type { Field, Reach, TextIndex } from "./text-index";

export interface Reader extends Speller {
  sizes: Sizes;
}

export interface Meaning {
  words: string[];
  reach: Reach;
  namesGoods?: boolean;
}

/** One thing that a shopper asked for. A product has it when it has any one of its meanings. */
export interface Wish {
  phrase: string;
  role: Role;
  /** None when the shop has nothing like it. */
  meanings: Meaning[];
  /** Whether it says what the goods are, which matters more than what they are like. */
  namesGoods: boolean;
  /** Also met by stock in one of these. */
  sizes: Label[];
  /** Also met by any longer word that starts so. */
  prefix?: { start: string; grade: number };
}

const at = (grade: number, ...fields: Field[]): Reach => fields.map((field) => [field, grade]);
const anywhere = (grade: number): Reach => [
  ...at(grade, "name", "head", "sku", "category", "colour"),
  ...at(GRADE.described, "details"),
];

const REACH = {
  typed: anywhere(GRADE.typed),
  synonym: anywhere(GRADE.synonym),
  // A Forest Print Shirt need not be green.
  shade: at(GRADE.kind, "colour"),
  kind: at(GRADE.kind, "name", "head", "category"),
  feature: at(GRADE.kind, "details"),
  otherScript: at(GRADE.guess, "name", "category", "colour"),
  // The size in a description is the one that the model wears.
  size: at(GRADE.typed, "name"),
  filler: at(GRADE.none, "name"),
};

/**
 * `spellings` are what was typed, where that differs from the phrase that it was taken for.
 * With `isNeeded`, a filler is read as any other word.
 */
export function wishFor(
  phrase: string,
  { index, thesaurus, sizes: shopSizes }: Reader,
  options: { spellings?: string[]; isNeeded?: boolean } = {},
): Wish {
  const sense = thesaurus.senseOf(phrase);
  const sizes = shopSizes.named(phrase);
  // In a shop with no such size, `small` is a word like any other.
  const role = sizes.length > 0 ? "size" : sense.role === "size" ? "term" : sense.role;
  const typed = [...new Set([phrase, ...(options.spellings ?? [])])];
  const held = (phrases: string[], reach: Reach): Meaning[] =>
    phrases
      .map((one) => one.split(" "))
      .filter((words) => words.every((word) => index.holds(word)))
      .map((words) => ({ words, reach, namesGoods: index.namesGoods(words.at(-1) ?? "") }));

  if (role === "size" || (role === "filler" && !options.isNeeded)) {
    return { phrase, role, meanings: held(typed, REACH[role]), namesGoods: false, sizes };
  }
  const isColour = role === "colour";
  const features = sense.kinds.filter((kind) => !isColour && isFeature(kind) && index.holds(kind));
  const meanings: Meaning[] = [
    ...held(typed, REACH.typed),
    ...held(sense.role === "size" ? [] : sense.synonyms, REACH.synonym),
    ...held(sense.kinds, isColour ? REACH.shade : REACH.kind),
    ...features.map((feature) => ({ words: [feature], reach: REACH.feature })),
    ...held(inOtherScript(phrase, index), REACH.otherScript),
  ];
  const namesGoods = !isColour && meanings.some((meaning) => meaning.namesGoods);
  return { phrase, role: isColour ? role : "term", meanings, namesGoods, sizes };
}

/** A koti that is described as going over a panjabi is no answer to `red panjabi`. */
export function withoutMentions(wish: Wish): Wish {
  // `winter` covers goods without being any, and a description may well say it.
  if (!wish.meanings.some(({ namesGoods, reach }) => namesGoods && reach !== REACH.kind)) {
    return wish;
  }
  const meanings = wish.meanings.map((meaning) => ({
    ...meaning,
    reach: meaning.reach.filter(([field]) => field !== "details"),
  }));
  return { ...wish, meanings };
}

/** So that a word which one product has in Bangla also finds those that have it in English. */
function inOtherScript(phrase: string, index: TextIndex): string[] {
  const alike = index.soundingLike(phrase).filter(({ distance }) => distance === 0);
  const terms = alike.map(({ term }) => term).filter((term) => isBangla(term) !== isBangla(phrase));
  return [...new Set(terms)];
}
