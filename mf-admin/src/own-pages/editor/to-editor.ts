import type { JSONContent } from "@tiptap/core";
import type { Cell, List, Span, TextBlock } from "poshak/shared/contracts/page-text";

export const SPAN_MARKS = ["bold", "italic", "strike"] as const;

/** A page's text as Tiptap holds it. */
export function toEditor(blocks: TextBlock[]): JSONContent {
  return { type: "doc", content: blocks.length > 0 ? blocks.map(blockNode) : [paragraph([])] };
}

function blockNode(block: TextBlock): JSONContent {
  switch (block.kind) {
    case "paragraph":
      return paragraph(block.spans);
    case "heading":
      return { ...paragraph(block.spans), type: "heading", attrs: { level: block.minor ? 3 : 2 } };
    case "quote":
      return { type: "blockquote", content: [paragraph(block.spans)] };
    case "list":
      return listNode(block);
    case "table": {
      const rows = block.rows.map((cells) => ({ type: "tableRow", content: cells.map(cellNode) }));
      return { type: "table", content: rows };
    }
    case "rule":
      return { type: "horizontalRule" };
    case "picture": {
      const { kind, ...attrs } = block;
      return { type: kind, attrs };
    }
  }
}

function listNode({ start, items }: List): JSONContent {
  const content = items.map(({ spans, list }) => ({
    type: "listItem",
    content: [paragraph(spans), ...(list ? [listNode(list)] : [])],
  }));
  return start
    ? { type: "orderedList", attrs: { start }, content }
    : { type: "bulletList", content };
}

function cellNode({ spans, header, columns = 1, rows = 1 }: Cell): JSONContent {
  return {
    type: header ? "tableHeader" : "tableCell",
    attrs: { colspan: columns, rowspan: rows },
    content: [paragraph(spans)],
  };
}

function paragraph(spans: Span[]): JSONContent {
  return { type: "paragraph", content: spans.flatMap(spanNodes) };
}

function spanNodes(span: Span): JSONContent[] {
  const marks = [
    ...SPAN_MARKS.filter((type) => span[type]).map((type) => ({ type })),
    ...(span.link ? [{ type: "link", attrs: { href: span.link } }] : []),
  ];
  return span.text
    .split(/(\n)/)
    .filter(Boolean)
    .map((text) => (text === "\n" ? { type: "hardBreak", marks } : { type: "text", text, marks }));
}
