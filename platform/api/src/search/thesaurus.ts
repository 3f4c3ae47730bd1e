import SearchableMap from "minisearch/SearchableMap";
import { words } from "./words";

export type Phrase = string[];

/** The owner's synonym groups, ready for look-up. */
export class Thesaurus {
  /** By a phrase's words joined with spaces. */
  readonly phrases = new SearchableMap<Phrase[]>();

  constructor(groups: string[][]) {
    for (const group of groups) {
      const phrases = group.map(words).filter((phrase) => phrase.length > 0);
      for (const phrase of phrases) {
        this.phrases.update(phrase.join(" "), (known = []) => [...known, ...phrases]);
      }
    }
  }

  /** The phrase itself, and then all that mean the same. */
  meanings(phrase: string): Phrase[] {
    const synonyms = (this.phrases.get(phrase) ?? []).map((synonym) => synonym.join(" "));
    return [...new Set([phrase, ...synonyms])].map((meaning) => meaning.split(" "));
  }
}
