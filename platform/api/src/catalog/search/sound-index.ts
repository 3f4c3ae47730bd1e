import { type Sound, soundOf, vowelDistance } from "./sound-of";

const MAX_DISTANCE = 3;

export interface SoundAlike {
  term: string;
  /** 0 when the two are said the same. */
  distance: number;
}

/** Finds terms by how they are said. */
export class SoundIndex {
  readonly #byConsonants = new Map<string, Map<string, Sound>>();

  add(term: string): void {
    const sound = soundOf(term);
    if (!sound) return;
    const terms = this.#byConsonants.get(sound.consonants) ?? new Map<string, Sound>();
    this.#byConsonants.set(sound.consonants, terms.set(term, sound));
  }

  delete(term: string): void {
    const sound = soundOf(term);
    if (!sound) return;
    const terms = this.#byConsonants.get(sound.consonants);
    terms?.delete(term);
    if (terms?.size === 0) this.#byConsonants.delete(sound.consonants);
  }

  /** The fewer consonants a word has, the more its vowels must agree. */
  like(phrase: string): SoundAlike[] {
    const heard = soundOf(phrase);
    if (!heard) return [];
    const allowed = Math.min(heard.consonants.length - 1, MAX_DISTANCE);
    return [...(this.#byConsonants.get(heard.consonants) ?? [])]
      .map(([term, sound]) => ({ term, distance: vowelDistance(heard, sound) }))
      .filter(({ distance }) => distance <= allowed);
  }
}
