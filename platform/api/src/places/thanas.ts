import { placesIn, plain, spellings } from "poshak/internal/contracts/place-names";
import type { Thana } from "poshak/internal/contracts/thanas";
// The upazilas are from nuhil/bangladesh-geocode (MIT, copyright 2014 Nuhil Mehdy).
import byDistrict from "./thanas.json" with { type: "json" };

const NAMES = new Map<string, Record<string, string>>(Object.entries(byDistrict));

/** The district's thanas and upazilas, by its English name. */
export function thanasOf(district: string): Thana[] {
  return Object.entries(NAMES.get(district) ?? {}).map(([en, bn]) => ({ en, bn }));
}

/** Those with a word that begins with the text, in either language. */
export function searchThanas(district: string, text: string): Thana[] {
  const wanted = ` ${plain(text)}`;
  if (wanted === " ") return [];
  return thanasOf(district).filter((thana) =>
    spellings(thana).some((name) => ` ${name}`.includes(wanted)),
  );
}

export function thanasIn(district: string, address: string): Thana[] {
  return placesIn(thanasOf(district), address);
}

/**
 * The thana for a courier, in English where it is known: the one that was typed or, with none, the
 * one that the address names. An address that names several is not guessed at.
 */
export function thanaFor(district: string, typed: string, address: string): string {
  const [only, another] = thanasIn(district, typed || address);
  if (!only || another) return typed;
  return !typed || spellings(only).includes(plain(typed)) ? only.en : typed;
}
