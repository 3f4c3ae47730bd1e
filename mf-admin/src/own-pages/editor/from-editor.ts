import type { JSONContent } from "@tiptap/core";
import {
  type Cell,
  type List,
  MAX_LIST_DEPTH,
  type Span,
  type TextBlock,
} from "poshak/shared/contracts/page-text";
import { isBlank, readSpans } from "./read-spans";

/**
 * Tiptap's document as a page's text. What is nested in a way that a page cannot hold is moved
 * outwards, so every word and picture stays. Only blank lines go.
 */
export function fromEditor(doc: JSONContent): TextBlock[] {
  return inside(doc).flatMap(readBlocks);
}

function readBlocks(node: JSONContent): TextBlock[] {
  if (node.type === "picture") return picturesIn(node);
  if (node.type === "horizontalRule") return [{ kind: "rule" }];
  if (node.type === "blockquote") {
    return fromEditor(node).map((one) =>
      one.kind === "paragraph" ? { ...one, kind: "quote" } : one,
    );
  }
  if (node.type === "table") {
    const rows = inside(node).map((row) => inside(row).map(readCell));
    return [{ kind: "table", rows }, ...picturesIn(node)];
  }
  if (isList(node)) {
    const list = readList(node, MAX_LIST_DEPTH);
    return [...(list ? [{ kind: "list" as const, ...list }] : []), ...picturesIn(node)];
  }
  const spans = readSpans([node]);
  if (isBlank(spans)) return [];
  if (node.type !== "heading") return [{ kind: "paragraph", spans }];
  return [{ kind: "heading", spans, ...(node.attrs?.level > 2 && { minor: true }) }];
}

function readList(node: JSONContent, depth: number): List | undefined {
  const items = inside(node).flatMap((item) => readItem(item, depth));
  if (items.length === 0) return undefined;
  return node.type === "orderedList"
    ? { start: within(node.attrs?.start, 9999), items }
    : { items };
}

/** One item, or several where its lists are too deep or more words follow them. */
function readItem(node: JSONContent, depth: number): List["items"] {
  const items: List["items"] = [];
  let lines: JSONContent[] = [];
  const close = (list?: List): void => {
    const spans: Span[] = readSpans(lines);
    lines = [];
    if (isBlank(spans)) items.push(...(list?.items ?? []));
    else if (list && depth > 1) items.push({ spans, list });
    else items.push({ spans }, ...(list?.items ?? []));
  };
  for (const child of inside(node)) {
    if (isList(child)) close(readList(child, Math.max(1, depth - 1)));
    else lines.push(child);
  }
  close();
  return items;
}

function readCell(node: JSONContent): Cell {
  const [columns, rows] = [within(node.attrs?.colspan, 100), within(node.attrs?.rowspan, 100)];
  const spans = readSpans([node]);
  return {
    spans: isBlank(spans) ? [] : spans,
    ...(node.type === "tableHeader" && { header: true }),
    ...(columns > 1 && { columns }),
    ...(rows > 1 && { rows }),
  };
}

function picturesIn(node: JSONContent): TextBlock[] {
  if (node.type !== "picture") return inside(node).flatMap(picturesIn);
  const { url, alt, width, height } = node.attrs ?? {};
  return [{ kind: "picture", url, alt, width: Number(width), height: Number(height) }];
}

const inside = (node: JSONContent): JSONContent[] => node.content ?? [];
const isList = ({ type }: JSONContent): boolean => type === "bulletList" || type === "orderedList";
const within = (value: unknown, most: number): number =>
  Math.min(most, Math.max(1, Math.trunc(Number(value)) || 1));
