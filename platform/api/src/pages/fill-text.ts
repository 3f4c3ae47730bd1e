import { mapLines } from "@poshak/admin-contracts/page-text";
import { sentencesOf } from "poshak/internal/text/fill-promises";
import type { List, Span, TextBlock } from "poshak/shared/contracts/page-text";

type Fill = (text: string) => string;

/** Fills in the promises' placeholders, and takes away any line that this leaves empty. */
export function fillText(blocks: TextBlock[], fill: Fill): TextBlock[] {
  return mapLines(blocks, (spans) => fillLine(spans, fill)).flatMap((block): TextBlock[] => {
    if (block.kind !== "list") return "spans" in block && block.spans.length === 0 ? [] : [block];
    const items = filledItems(block);
    return items.length > 0 ? [{ ...block, items }] : [];
  });
}

function filledItems({ items }: List): List["items"] {
  return items.flatMap(({ spans, list }) => {
    const inner = list ? filledItems(list) : [];
    if (spans.length === 0) return inner;
    return inner.length > 0 ? { spans, list: { ...list, items: inner } } : { spans };
  });
}

/** Goes by sentences and not by spans, since `fill` drops a whole one that would be untrue. */
function fillLine(spans: Span[], fill: Fill): Span[] {
  const whole = spans.map(({ text }) => text).join("");
  if (!whole.includes("{")) return spans;
  const spanAt = spans.flatMap((span) => Array<Span>(span.text.length).fill(span));
  const filled = new Map<Span | undefined, string>();
  let start = 0;
  for (const sentence of sentencesOf(whole)) {
    const pieces =
      fill(sentence).trim() || !sentence.trim() ? sentence.matchAll(/\{\w+\}|./gs) : [];
    for (const { 0: piece, index } of pieces) {
      const span = spanAt[start + index];
      filled.set(span, (filled.get(span) ?? "") + fill(piece));
    }
    start += sentence.length;
  }
  const kept = [...filled].map(([span, text]) => ({ ...span, text })).filter(({ text }) => text);
  return kept.some(({ text }) => text.trim()) ? kept : [];
}
