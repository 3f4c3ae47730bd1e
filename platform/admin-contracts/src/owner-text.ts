import { fillPromises } from "poshak/internal/text/fill-promises";
import { LOCALES, type Locale } from "poshak/shared/contracts/locale";
import type { Promises } from "poshak/shared/contracts/promises";
import * as z from "zod/mini";

/** What the owner wrote in each language. Either may be empty. */
export type OwnerText = Record<Locale, string>;

export const NO_TEXT: OwnerText = { en: "", bn: "" };

export function ownerTextSchema(limit: number): z.ZodMiniType<OwnerText, OwnerText> {
  const text = z.string().check(z.trim(), z.maxLength(limit, `Use at most ${limit} characters`));
  return z.object({ en: text, bn: text });
}

/** A language that the owner left empty borrows the other's text. */
export function textIn(text: OwnerText, locale: Locale): string {
  return text[locale] || text.en || text.bn;
}

/** As shoppers read it. Borrowed words keep their language, but placeholders alone have none. */
export function filledTextIn(text: OwnerText, locale: Locale, promises: Promises): string {
  const source = [locale, ...LOCALES].find((language) => text[language]) ?? locale;
  const hasWords = /\p{L}/u.test(text[source].replace(/\{\w+\}/g, ""));
  return fillPromises(text[source], promises, hasWords ? source : locale).trim();
}
