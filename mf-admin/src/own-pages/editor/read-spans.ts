import type { JSONContent } from "@tiptap/core";
import type { Span } from "poshak/shared/contracts/page-text";
import { SPAN_MARKS } from "./to-editor";

/** All the words under some nodes as one run, with a line break between their paragraphs. */
export function readSpans(nodes: JSONContent[]): Span[] {
  const lines = nodes.flatMap(linesIn).filter((line) => !isBlank(line));
  const spans: Span[] = [];
  for (const span of lines.flatMap((line, index) => (index ? [{ text: "\n" }, ...line] : line))) {
    const last = spans[spans.length - 1];
    if (last && looksAlike(last, span)) last.text += span.text;
    else spans.push(span);
  }
  return spans;
}

export function isBlank(spans: Span[]): boolean {
  return spans.every(({ text }) => text.trim() === "");
}

function linesIn({ type, content = [] }: JSONContent): Span[][] {
  if (type === "paragraph" || type === "heading") return [content.map(readSpan)];
  return content.flatMap(linesIn);
}

function readSpan({ text = "\n", marks = [] }: JSONContent): Span {
  const span: Span = { text };
  for (const name of SPAN_MARKS) {
    if (marks.some(({ type }) => type === name)) span[name] = true;
  }
  const link = marks.find(({ type }) => type === "link")?.attrs?.href;
  return link ? { ...span, link } : span;
}

function looksAlike(one: Span, other: Span): boolean {
  return one.link === other.link && SPAN_MARKS.every((name) => one[name] === other[name]);
}
