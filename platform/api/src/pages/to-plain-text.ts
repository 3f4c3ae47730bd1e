import {
  fromPlainText,
  type List,
  type Span,
  type TextBlock,
} from "poshak/shared/contracts/page-text";

/** It shows as nothing, and keeps a paragraph's own `#` or `-` from being read as a mark. */
const WORD_JOINER = "\u2060";

/** Every word and link, for readers of the plain format. A picture gives its description. */
export function toPlainText(blocks: TextBlock[]): string {
  return blocks
    .map((block) => linesOf(block).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

function linesOf(block: TextBlock): string[] {
  switch (block.kind) {
    case "heading":
      return [`# ${oneLine(block.spans)}`];
    case "list":
      return itemLines(block);
    case "table":
      return block.rows.flatMap((row) =>
        asProse(row.map(({ spans }) => oneLine(spans)).join(" | ")),
      );
    case "picture":
      return asProse(block.alt);
    case "rule":
      return [];
    default:
      return asProse(wordsOf(block.spans));
  }
}

function itemLines({ start, items }: List): string[] {
  return items.flatMap(({ spans, list }, index) => [
    `${start ? `${start + index}.` : "-"} ${oneLine(spans)}`,
    ...(list ? itemLines(list) : []),
  ]);
}

function asProse(text: string): string[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.map((line) => (isMarked(line) ? WORD_JOINER + line : line));
}

function isMarked(line: string): boolean {
  return fromPlainText(line).some(({ kind }) => kind !== "paragraph");
}

function oneLine(spans: Span[]): string {
  return wordsOf(spans).replace(/[\r\n]+/g, " ");
}

function wordsOf(spans: Span[]): string {
  const words = spans.map(({ text, link, strike }, index) => {
    // What was struck out must not read as if it still held.
    const shown = strike ? `~${text}~` : text;
    const ends = link && link !== spans[index + 1]?.link && !link.endsWith(text);
    return ends ? `${shown} (${link})` : shown;
  });
  return words.join("");
}
