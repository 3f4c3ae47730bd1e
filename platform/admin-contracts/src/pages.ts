import { POLICIES } from "poshak/shared/contracts/policy";
import { slugify } from "poshak/shared/contracts/product-path";
import * as z from "zod/mini";
import { type DocumentFamily, type DocumentKind, draftedSchema } from "./documents";
import { NO_TEXT, ownerTextSchema, textIn } from "./owner-text";
import { pageTextSchema } from "./page-text";

export const PAGES_PATH = "/api/v1/admin/pages";
export const PAGE_LIMITS = { pages: 40, title: 80, description: 200 } as const;

/** The pages that every shop has. Each name is also a path. */
export const STANDARD_PAGES = ["about-us", "help", ...POLICIES] as const;
export type StandardPageName = (typeof STANDARD_PAGES)[number];

export const STANDARD_TITLES: Record<StandardPageName, string> = {
  "about-us": "About Us",
  help: "Help",
  "terms-and-conditions": "Terms & Conditions",
  "privacy-policy": "Privacy Policy",
  "return-refund": "Return & Refund Policy",
};

const writingSchema = z.object({
  description: ownerTextSchema(PAGE_LIMITS.description),
  text: z.object({ en: pageTextSchema, bn: pageTextSchema }),
});
export type Writing = z.infer<typeof writingSchema>;

export const NO_WRITING: Writing = { description: NO_TEXT, text: { en: [], bn: [] } };

/** With no document, or no text in either language, the standard text applies. */
export const standardPages: DocumentFamily<Writing> = {
  family: "standard-pages",
  key: z.enum(STANDARD_PAGES),
  limit: STANDARD_PAGES.length,
  schema: writingSchema,
  label: (_writing, name) => STANDARD_TITLES[name as StandardPageName],
};

const hasAny = (text: Record<string, { length: number }>): boolean =>
  Object.values(text).some(({ length }) => length > 0);

const pageSchema = z
  .extend(writingSchema, {
    title: ownerTextSchema(PAGE_LIMITS.title),
    /** The address's last part. Left empty, it is made from the title. */
    slug: z.string().check(z.maxLength(200), z.overwrite(lastSegment)),
    inFooter: z.boolean(),
  })
  .check(
    z.refine(({ title }) => hasAny(title), { path: ["title", "en"], error: "Enter a title" }),
    z.refine(({ text }) => hasAny(text), { path: ["text", "en"], error: "Write the page's text" }),
  );
export type Page = z.infer<typeof pageSchema>;

/** A whole address may be pasted, such as the page's old one at Shopify. */
function lastSegment(typed: string): string {
  return slugify(typed.replace(/^.*\/pages\/|[?#].*/g, ""));
}

export const NEW_PAGE: Page = { ...NO_WRITING, title: NO_TEXT, slug: "", inFooter: true };

const pageKeySchema = z.string().check(z.regex(/^[a-z0-9]{8,24}$/));

/** The pages that the owner adds. A key is made up once, and outlasts any change of address. */
export const ownPages: DocumentFamily<Page> = {
  family: "pages",
  key: pageKeySchema,
  limit: PAGE_LIMITS.pages,
  schema: pageSchema,
  label: ({ title }) => textIn(title, "en"),
};

const pageOrderSchema = z.object({
  keys: z.array(pageKeySchema).check(z.maxLength(PAGE_LIMITS.pages)),
});

/** Pages that it does not name come last, in the order of their keys. */
export const pageOrder: DocumentKind<z.infer<typeof pageOrderSchema>> = {
  name: "page-order",
  schema: pageOrderSchema,
  label: () => "Order of pages",
};

export function pagePath(slug: string): string {
  return `/pages/${encodeURIComponent(slug)}`;
}

const pageSummarySchema = z.object({
  key: z.string(),
  slug: z.string(),
  title: z.object({ en: z.string(), bn: z.string() }),
  inFooter: z.boolean(),
});
export type PageSummary = z.infer<typeof pageSummarySchema>;

/** The draft's pages. */
export const pageListSchema = z.object({
  pages: z.array(pageSummarySchema),
  order: draftedSchema(pageOrderSchema),
  /** The standard pages that have the owner's text. */
  written: z.array(z.string()),
});
export type PageList = z.infer<typeof pageListSchema>;
