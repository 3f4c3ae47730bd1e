import { words } from "../words";
import { COLOUR_FAMILIES } from "./colour-families";
import { SIZE_NAMES } from "./size-names";
import { FILLERS, TRADE_TERMS } from "./trade-terms";

export type Role = "term" | "colour" | "size" | "filler";

/** Its phrases are searchable words, joined with spaces. */
export interface Entry {
  role: Role;
  names: string[];
  /** Asking for one of the names finds these too, but not the other way round. */
  kinds: string[];
}

/** What every shop's search knows, whatever synonyms its owner keeps. By each of its names. */
export const LEXICON: ReadonlyMap<string, Entry> = new Map(
  [
    ...entries("term", TRADE_TERMS),
    ...entries("colour", COLOUR_FAMILIES),
    ...entries("size", SIZE_NAMES),
    ...entries("filler", FILLERS.replaceAll(", ", "\n")),
  ].flatMap((entry) => entry.names.map((name): [string, Entry] => [name, entry])),
);

const FEATURES = new Set(
  [...LEXICON.values()]
    .flatMap(({ role, kinds }) => (role === "term" ? kinds : []))
    .filter((kind) => kind.includes(" ")),
);

/** A kind of two words, such as `short sleeve`. In running text they must stand side by side. */
export function isFeature(phrase: string): boolean {
  return FEATURES.has(phrase);
}

function entries(role: Role, table: string): Entry[] {
  const phrases = (list: string): string[] => list.split(", ").map((one) => words(one).join(" "));
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const [names = [], kinds = []] = line.split(" > ").map(phrases);
      return { role, names, kinds };
    });
}
