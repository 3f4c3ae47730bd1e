import type { DocumentKind, Drafted } from "@poshak/admin-contracts/documents";
import type { Difference } from "@poshak/admin-contracts/merge-edits";
import { blocksOf, type PageText, spansIn } from "@poshak/admin-contracts/page-text";
import type { Writing } from "@poshak/admin-contracts/pages";
import type { AdminForm } from "../kit/use-admin-form";
import { useDocumentForm } from "../storefront/use-document";

/** A form over a page. Two people's edits of one language's text clash, and are never mixed. */
export function useWritingForm<Content extends Writing>(
  kind: DocumentKind<Content>,
  document: Drafted<Content>,
  unwritten: Content,
): AdminForm<Content> {
  const form = useDocumentForm(kind, document, unwritten, {
    spread: (values) => withTexts(values, (text) => JSON.stringify(text)),
    gather: (values) => withTexts(values, (text) => JSON.parse(String(text))),
  });
  const { clash } = form;
  if (!clash) return form;
  const [meanwhile, clashes] = [clash.meanwhile.map(inWords), clash.clashes.map(inWords)];
  return { ...form, clash: { ...clash, meanwhile, clashes } };
}

function withTexts<Content extends Writing>(
  values: Content,
  change: (text: PageText) => PageText,
): Content {
  return { ...values, text: { en: change(values.text.en), bn: change(values.text.bn) } };
}

/** Shows two texts from a little before the first word in which they differ. */
function inWords(difference: Difference): Difference {
  if (difference.path[0] !== "text") return difference;
  const [from, to] = [wordsOf(difference.from), wordsOf(difference.to)];
  const parting = from.findIndex((word, index) => word !== to[index]);
  const start = Math.max(0, (parting < 0 ? from.length : parting) - 3);
  const rest = (words: string[]): string => (start > 0 ? "…" : "") + words.slice(start).join(" ");
  return { ...difference, from: rest(from), to: rest(to) };
}

function wordsOf(spread: unknown): string[] {
  const spans = spansIn(blocksOf(JSON.parse(String(spread))));
  return spans.flatMap(({ text }) => text.match(/\S+/g) ?? []);
}
