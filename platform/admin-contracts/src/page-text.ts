import {
  fromPlainText,
  type List,
  type Span,
  type TextBlock,
  textBlockSchema,
} from "poshak/shared/contracts/page-text";
import { formatNumber } from "poshak/shared/text/number";
import * as z from "zod/mini";
import { ownerLinkSchema } from "./owner-link";

export const PAGE_TEXT_LIMITS = {
  characters: 50_000,
  /** As JSON, so it bounds links, marks and empty cells too. */
  storedCharacters: 250_000,
  pictures: 30,
  alt: 200,
} as const;

/** Only the shop's own store, so that a page tells no other site who reads it. */
export const PICTURE_PATH = /^\/photos\/[a-z0-9-]{1,100}\/750\.webp$/;

const TOO_LONG = `Use at most ${formatNumber(PAGE_TEXT_LIMITS.characters, "en")} characters`;

/** Text in the plain format is kept as it was sent, until someone edits it. */
export type PageText = TextBlock[] | string;

export const pageTextSchema: z.ZodMiniType<PageText, PageText> = z.union(
  [
    z.string().check(z.trim(), z.maxLength(PAGE_TEXT_LIMITS.characters, TOO_LONG)),
    z.array(textBlockSchema).check(
      z.superRefine((blocks: TextBlock[], context) => {
        const message = faultOf(blocks);
        if (message) context.addIssue({ code: "custom", message });
      }),
      z.overwrite((blocks: TextBlock[]) => mapLines(blocks, (spans) => spans.map(withTidyLink))),
    ),
  ],
  "A page holds only paragraphs, headings, quotations, lists three deep, tables, rules and pictures",
);

export function blocksOf(text: PageText): TextBlock[] {
  return typeof text === "string" ? fromPlainText(text) : text;
}

export function isPageLink(link: string): boolean {
  return Boolean(ownerLinkSchema.safeParse(link).data);
}

function withTidyLink(span: Span): Span {
  const link = span.link && ownerLinkSchema.safeParse(span.link).data;
  return link ? { ...span, link } : span;
}

function faultOf(blocks: TextBlock[]): string | undefined {
  const limits = PAGE_TEXT_LIMITS;
  const spans = spansIn(blocks);
  const pictures = blocks.filter((block) => block.kind === "picture");
  if (spans.reduce((sum, { text }) => sum + text.length, 0) > limits.characters) return TOO_LONG;
  if (JSON.stringify(blocks).length > limits.storedCharacters) {
    return "This has too many lines, links and cells for one page. Split it in two";
  }
  if (pictures.length > limits.pictures) return `Use at most ${limits.pictures} pictures`;
  if (pictures.some(({ url }) => !PICTURE_PATH.test(url))) return "Upload each picture to the shop";
  if (pictures.some(({ alt }) => alt.trim() === "" || alt.length > limits.alt)) {
    return `Describe each picture, in at most ${limits.alt} characters`;
  }
  const bad = spans.find(({ link }) => link !== undefined && !isPageLink(link));
  return bad && `The link on “${bad.text.slice(0, 40)}” cannot be used`;
}

export function spansIn(blocks: TextBlock[]): Span[] {
  const lines: Span[][] = [];
  mapLines(blocks, (spans) => {
    lines.push(spans);
    return spans;
  });
  return lines.flat();
}

/** Changes the words of each paragraph, heading, item and cell. */
export function mapLines(blocks: TextBlock[], change: (spans: Span[]) => Span[]): TextBlock[] {
  const inLine = <Line extends { spans: Span[] }>(line: Line): Line => ({
    ...line,
    spans: change(line.spans),
  });
  const inList = <Some extends List>(list: Some): Some => ({
    ...list,
    items: list.items.map((item) => ({
      ...inLine(item),
      ...(item.list && { list: inList(item.list) }),
    })),
  });
  return blocks.map((block) => {
    if (block.kind === "list") return inList(block);
    if (block.kind === "table") return { ...block, rows: block.rows.map((row) => row.map(inLine)) };
    return "spans" in block ? inLine(block) : block;
  });
}
