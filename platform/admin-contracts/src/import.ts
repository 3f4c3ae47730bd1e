import { inTaka } from "poshak/internal/contracts/in-taka";
import { toPoisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import * as z from "zod/mini";
import { PRODUCT_LIMITS } from "./product-draft";

export const IMPORT_LIMITS = {
  megabytes: 50,
  rows: 200_000,
  columns: 2_000,
  variantsPerProduct: 2_048,
  uploadedPictures: 5_000,
} as const;

/** What a new size gets when the file has no figure for it. */
export const DEFAULT_STOCK = 10;

export const importOptionsSchema = z.object({
  /** Where products go unless the file has a Menu column. Without it, the file's words decide. */
  menu: z.optional(
    z.string().check(z.trim(), z.minLength(1), z.maxLength(PRODUCT_LIMITS.groupName)),
  ),
  defaultStock: z._default(z.int().check(z.gte(0), z.lte(PRODUCT_LIMITS.stock)), DEFAULT_STOCK),
  /** Lets the file win even where it is as it was last time and the shop has changed since. */
  overwrite: z.optional(z.boolean()),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

/** The `options` field of an upload, as JSON. */
export const importRequestSchema = z.extend(importOptionsSchema, {
  /** Pictures by file name. A preview needs no `url`, so nothing is uploaded before it. */
  pictures: z._default(
    z
      .array(
        z.object({
          name: z.string().check(z.maxLength(255)),
          url: z.optional(z.string().check(z.regex(/^\/photos\/[a-z0-9-]{1,100}\/750\.webp$/))),
        }),
      )
      .check(z.maxLength(IMPORT_LIMITS.uploadedPictures)),
    [],
  ),
  /** The preview's. With it, pieces that have sold since then are taken off the file's counts. */
  stockMark: z.optional(z.int32().check(z.gte(0))),
});
export type ImportRequest = z.infer<typeof importRequestSchema>;

/** `row` is the number that a spreadsheet shows. */
export const warningSchema = z.object({ row: z.number(), message: z.string() });
export type ImportWarning = z.infer<typeof warningSchema>;

/** A price is in taka. Null is no value, such as a size that does not exist. */
const valueSchema = z.nullable(z.union([z.string(), z.number()]));
export type ImportValue = z.infer<typeof valueSchema>;

/** `variant` is a colour, a colour and a size, or empty for the product itself. */
const place = { row: z.number(), product: z.string(), variant: z.string(), field: z.string() };

const changeSchema = z.object({
  ...place,
  from: valueSchema,
  to: valueSchema,
  /** Whether the shop's value had changed since this source last gave one. */
  replacesEdit: z.boolean(),
});
export type ImportChange = z.infer<typeof changeSchema>;

const keptSchema = z.object({ ...place, shop: valueSchema, file: valueSchema });
export type ImportKept = z.infer<typeof keptSchema>;

export const importReportSchema = z.object({
  format: z.enum(["shopify", "woocommerce", "sheet"]),
  products: z.number(),
  /** Each thing with its own stock count. */
  variants: z.number(),
  stock: z.number(),
  created: z.number(),
  updated: z.number(),
  warnings: z.array(warningSchema),
  /** Every change to a product that the shop already has. */
  changes: z.array(changeSchema),
  /** Where the shop differs from a file that has not changed, so that its own value stays. */
  kept: z.array(keptSchema),
});
export type ImportReport = z.infer<typeof importReportSchema>;

export const FORMAT_NAMES: Record<ImportReport["format"], string> = {
  shopify: "Shopify file",
  woocommerce: "WooCommerce file",
  sheet: "Plain sheet",
};

export const importPreviewSchema = z.extend(importReportSchema, {
  /** The names, of those offered, of the pictures that the file uses. */
  pictures: z.array(z.string()),
  /** The first few products, as they would be saved. */
  sample: z.array(
    z.object({
      row: z.number(),
      isNew: z.boolean(),
      name: z.string(),
      menu: z.string(),
      category: z.string(),
      colours: z.array(z.string()),
      sizes: z.array(z.string()),
      lowestPrice: inTaka(),
    }),
  ),
  /** Where the stock ledger ended when the file was checked. Send it with the import. */
  stockMark: z.number(),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

export const importProgressSchema = z.object({
  id: z.number(),
  /** An import that stopped is completed by importing the same file again. */
  state: z.enum(["running", "done", "stopped"]),
  saved: z.number(),
  total: z.number(),
});
export type ImportProgress = z.infer<typeof importProgressSchema>;

/** Each message once, with its rows, as in "Rows 2, 5, 9 and 40 more". */
export function groupWarnings(warnings: ImportWarning[]): { rows: string; message: string }[] {
  const groups = new Map<string, number[]>();
  for (const { row, message } of warnings) {
    if (!groups.get(message)?.push(row)) groups.set(message, [row]);
  }
  return [...groups].map(([message, rows]) => {
    const listed = rows.slice(0, 12);
    const rest = rows.length > listed.length ? ` and ${rows.length - listed.length} more` : "";
    return { message, rows: `${rows.length > 1 ? "Rows" : "Row"} ${listed.join(", ")}${rest}` };
  });
}

const FIELD_LABELS: Record<string, string> = {
  cost: "cost price",
  earlierPrice: "earlier price",
  nameBn: "Bangla name",
  sku: "SKU",
};

export function fieldLabel(field: string): string {
  return FIELD_LABELS[field] ?? field;
}

export function formatValue(field: string, value: ImportValue): string {
  if (value === null || value === "") return "none";
  const isPrice = typeof value === "number" && field !== "stock";
  return isPrice ? formatMoney(toPoisha(value), "en") : String(value);
}
