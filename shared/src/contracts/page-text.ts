import * as z from "zod/mini";

export const MAX_LIST_DEPTH = 3;

const flag = z.optional(z.literal(true));
const count = (most: number): z.ZodMiniInt => z.int().check(z.minimum(1), z.maximum(most));

const spanSchema = z.object({
  /** A line feed is a line break. */
  text: z.string().check(z.minLength(1)),
  bold: flag,
  italic: flag,
  strike: flag,
  link: z.optional(z.string()),
});
export type Span = z.infer<typeof spanSchema>;
const spans = z.array(spanSchema);

export interface List {
  /** The first item's number. A list without one has bullets. */
  start?: number | undefined;
  items: { spans: Span[]; list?: List | undefined }[];
}

/** Spelled out level by level, so that no input can make the check recurse. */
function listShape(depth: number): {
  start: z.ZodMiniOptional<z.ZodMiniInt>;
  items: z.ZodMiniType<List["items"], List["items"]>;
} {
  const inner =
    depth > 1 ? z.object(listShape(depth - 1)) : z.never(`Use at most ${MAX_LIST_DEPTH} levels`);
  const item = z.object({ spans, list: z.optional(inner) });
  return { start: z.optional(count(9999)), items: z.array(item).check(z.minLength(1)) };
}

const cellSchema = z.object({
  spans,
  header: flag,
  columns: z.optional(count(100)),
  rows: z.optional(count(100)),
});
export type Cell = z.infer<typeof cellSchema>;

const pictureSchema = z.object({
  kind: z.literal("picture"),
  url: z.string(),
  alt: z.string(),
  width: count(9999),
  height: count(9999),
});
export type PagePicture = z.infer<typeof pictureSchema>;

/** All that the owner's pages can hold. It is drawn element by element, and is never HTML. */
export const textBlockSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("paragraph"), spans }),
  z.object({ kind: z.literal("heading"), spans, minor: flag }),
  z.object({ kind: z.literal("quote"), spans }),
  z.object({ kind: z.literal("list"), ...listShape(MAX_LIST_DEPTH) }),
  z.object({ kind: z.literal("table"), rows: z.array(z.array(cellSchema)).check(z.minLength(1)) }),
  z.object({ kind: z.literal("rule") }),
  pictureSchema,
]);
export type TextBlock = z.infer<typeof textBlockSchema>;

const HEADING = /^#+\s*(.+)/;
const ITEM = /^[-*•]\s+(.+)/;

/** The plain format: a line is a heading after `#`, a list item after `-`, or else a paragraph. */
export function fromPlainText(text: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  for (const line of text.split(/[\r\n]/).map((typed) => typed.trim())) {
    const heading = HEADING.exec(line)?.[1];
    const item = ITEM.exec(line)?.[1];
    const last = blocks[blocks.length - 1];
    if (heading) blocks.push({ kind: "heading", spans: [{ text: heading }] });
    else if (item && last?.kind === "list") last.items.push({ spans: [{ text: item }] });
    else if (item) blocks.push({ kind: "list", items: [{ spans: [{ text: item }] }] });
    else if (line) blocks.push({ kind: "paragraph", spans: [{ text: line }] });
  }
  return blocks;
}
