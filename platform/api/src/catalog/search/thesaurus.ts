import SearchableMap from "minisearch/SearchableMap";
import { LEXICON, type Role } from "./lexicon/entries";
import { SoundIndex } from "./sound-index";
import { words } from "./words";

export interface Sense {
  role: Role;
  synonyms: string[];
  /** A colour's shades, or the goods that a wider term covers. */
  kinds: string[];
}

/** The owner's synonym groups and the lexicon, as one. A phrase is words joined with spaces. */
export class Thesaurus {
  /** Every phrase that is known, with the owner's synonyms for it. */
  readonly phrases = new SearchableMap<string[]>();
  readonly sounds = new SoundIndex();

  constructor(groups: string[][]) {
    for (const [name, { kinds }] of LEXICON) {
      for (const phrase of [name, ...kinds]) this.phrases.set(phrase, []);
    }
    for (const group of groups) {
      const phrases = group.map((phrase) => words(phrase).join(" ")).filter(Boolean);
      for (const phrase of phrases) {
        this.phrases.update(phrase, (known = []) => [...known, ...phrases]);
      }
    }
    for (const phrase of this.phrases.keys()) this.sounds.add(phrase);
  }

  senseOf(phrase: string): Sense {
    const entries = this.#owners([phrase]).flatMap((name) => LEXICON.get(name) ?? []);
    const same = new Set([
      ...this.#owners([phrase, ...(LEXICON.get(phrase)?.names ?? [])]),
      ...entries.flatMap(({ names }) => names),
    ]);
    const kinds = new Set(this.#owners(entries.flatMap((entry) => entry.kinds)));
    return {
      role: entries[0]?.role ?? "term",
      synonyms: [...same].filter((name) => name !== phrase),
      kinds: [...kinds].filter((kind) => !same.has(kind)),
    };
  }

  /** The phrases, and what the owner says means the same. */
  #owners(phrases: string[]): string[] {
    return phrases.flatMap((phrase) => [phrase, ...(this.phrases.get(phrase) ?? [])]);
  }
}
