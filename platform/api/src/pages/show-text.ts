import { blocksOf, spansIn } from "@poshak/admin-contracts/page-text";
import { PAGE_LIMITS, type Writing } from "@poshak/admin-contracts/pages";
import type { ShownText } from "poshak/internal/contracts/own-page";
import { fillPromises } from "poshak/internal/text/fill-promises";
import { LOCALES, type Locale } from "poshak/shared/contracts/locale";
import type { TextBlock } from "poshak/shared/contracts/page-text";
import type { Promises } from "poshak/shared/contracts/promises";
import { fillText } from "./fill-text";

/** The owner's text in any language comes before the standard one, which may contradict it. */
export function languageOf({ text }: Writing, wanted: Locale): Locale | undefined {
  return [wanted, ...LOCALES].find((language) => text[language].length > 0);
}

export function showText(writing: Writing, wanted: Locale, promises: Promises): ShownText {
  const language = languageOf(writing, wanted) ?? wanted;
  const fill = (text: string): string => fillPromises(text, promises, language);
  const blocks = fillText(blocksOf(writing.text[language]), fill);
  const description =
    fillPromises(writing.description[wanted], promises, wanted) ||
    fill(writing.description[language]) ||
    openingOf(blocks);
  return { language, blocks, description };
}

function openingOf(blocks: TextBlock[]): string {
  const first = blocks.find(({ kind }) => kind === "paragraph") ?? blocks[0];
  const words = spansIn(first ? [first] : []).map(({ text }) => text);
  const opening = words
    .join(first && "spans" in first ? "" : " ")
    .replace(/\s+/g, " ")
    .trim();
  if (opening.length <= PAGE_LIMITS.description) return opening;
  return `${opening.slice(0, PAGE_LIMITS.description).replace(/ \S*$/, "")}…`;
}
