import type { Thana } from "poshak/internal/contracts/thanas";
// The upazilas are from nuhil/bangladesh-geocode (MIT, copyright 2014 Nuhil Mehdy).
import byDistrict from "./thanas.json" with { type: "json" };

const NAMES = new Map<string, Record<string, string>>(Object.entries(byDistrict));
const STREETS = plain("road rd highway রোড সড়ক মহাসড়ক").replaceAll(" ", "|");
/** Mirpur Road runs through other thanas, whereas "Banani Road 11" is in Banani. */
const STREET = new RegExp(`^(${STREETS}) (?!\\p{N})`, "u");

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

/** Those that an address names. "Uttara West" does not also name Uttara. */
export function thanasIn(district: string, address: string): Thana[] {
  const parts = address.split(/[,\n]/).map((part) => ` ${plain(part)} `);
  const isNamed = (name: string): boolean =>
    parts.some((part) =>
      part
        .split(` ${name} `)
        .slice(1)
        .some((rest) => !STREET.test(rest)),
    );
  const named = thanasOf(district).filter((thana) => spellings(thana).some(isNamed));
  return named.filter(({ en }) => !named.some((other) => other.en.startsWith(`${en} `)));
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

function spellings({ en, bn }: Thana): string[] {
  return [plain(en), plain(bn)];
}

/** Lower-case words, with the Bangla letters that writers swap made alike. Numbers stay apart. */
function plain(text: string): string {
  const words =
    text
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
  return words.join(" ").replaceAll("ণ", "ন").replaceAll("ী", "ি").replaceAll("ূ", "ু");
}
