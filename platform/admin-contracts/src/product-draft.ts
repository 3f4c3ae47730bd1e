import { inTaka } from "poshak/internal/contracts/in-taka";
import { DETAIL_LENGTHS, mapDetails } from "poshak/internal/contracts/product-details";
import * as z from "zod/mini";
import { sizeChartSchema } from "./size-chart";

export const PRODUCT_LIMITS = {
  name: 255,
  sku: 100,
  optionName: 150,
  groupName: 100,
  description: 200_000,
  colours: 500,
  sizesPerColour: 2_048,
  picturesPerColour: 250,
  pictureUrl: 2_000,
  price: 10_000_000,
  stock: 1_000_000,
} as const;

/** The names for a product that offers no choice of colour, or none of size. */
export const ONLY_COLOUR = "Standard";
export const ONLY_SIZE = "One Size";

/** Names that differ only in case, Unicode form or the curl of an apostrophe are the same name. */
export function nameKey(name: string): string {
  return name.normalize("NFC").replace(/’/g, "'").trim().toLowerCase();
}

const text = (max: number): z.ZodMiniString<string> =>
  z.string().check(z.trim(), z.maxLength(max, `Use at most ${max} characters`));
const name = (max: number): z.ZodMiniString<string> =>
  text(max).check(z.minLength(1, "This is required"));
const id = z.int32().check(z.positive());
const taka = inTaka(
  z
    .number("Enter a price")
    .check(z.gte(0, "A price cannot be negative"), z.lte(PRODUCT_LIMITS.price, "This is too high")),
);

export const costSchema = inTaka(
  z
    .number("Enter a cost")
    .check(z.gte(0, "A cost cannot be negative"), z.lte(PRODUCT_LIMITS.price, "This is too high")),
);

function hasDistinctNames(items: { name: string }[]): boolean {
  return new Set(items.map((item) => nameKey(item.name))).size === items.length;
}

export const sizeDraftSchema = z.object({
  /** Lets a stored size be renamed. Sizes are otherwise recognised by name. */
  id: z.optional(id),
  name: name(PRODUCT_LIMITS.optionName),
  sku: z.nullish(text(PRODUCT_LIMITS.sku)),
  price: taka,
  earlierPrice: z.nullish(taka),
  /** What one piece costs the shop. Only an owner's counts. A new size without it takes its product's. */
  cost: z.nullish(costSchema),
  /** A fresh count. Without one the stock stays as it is, so a stale form cannot undo a sale. */
  stock: z.optional(z.int().check(z.gte(0), z.lte(PRODUCT_LIMITS.stock))),
});
export type SizeDraft = z.infer<typeof sizeDraftSchema>;

const pictureUrl = text(PRODUCT_LIMITS.pictureUrl).check(
  z.regex(/^(https?:\/\/|\/(?![/\\]))\S+$/, "This is not the address of a picture"),
);

export const colourDraftSchema = z.object({
  id: z.optional(id),
  name: name(PRODUCT_LIMITS.optionName),
  pictures: z.optional(z.array(pictureUrl).check(z.maxLength(PRODUCT_LIMITS.picturesPerColour))),
  sizes: z
    .array(sizeDraftSchema)
    .check(
      z.minLength(1, "Add at least one size"),
      z.maxLength(PRODUCT_LIMITS.sizesPerColour),
      z.refine(hasDistinctNames, "Two sizes have the same name"),
    ),
});
export type ColourDraft = z.infer<typeof colourDraftSchema>;

export const measurementSchema = z.object({
  type: name(PRODUCT_LIMITS.groupName),
  values: z
    .array(
      z.object({
        size: name(PRODUCT_LIMITS.optionName),
        inches: z.number().check(z.positive(), z.lte(1_000)),
      }),
    )
    .check(z.maxLength(100)),
});
export type Measurement = z.infer<typeof measurementSchema>;

/**
 * A product to create, or with `id` to update. Prices are taka. An optional field that is left out
 * keeps its stored value, and null clears it. Stored colours and sizes that are left out are archived.
 */
export const productDraftSchema = z.object({
  id: z.optional(id),
  /** Generated when a new product has none. */
  sku: z.optional(
    text(PRODUCT_LIMITS.sku).check(z.regex(/^(?!\.{1,2}$)/, "A SKU needs a letter or a digit")),
  ),
  name: name(PRODUCT_LIMITS.name),
  ...mapDetails((detail) => z.nullish(text(DETAIL_LENGTHS[detail]))),
  /** HTML or plain text. */
  description: z.optional(text(PRODUCT_LIMITS.description)),
  /** A menu or category that does not exist yet is created. */
  menu: name(PRODUCT_LIMITS.groupName),
  category: name(PRODUCT_LIMITS.groupName),
  status: z.optional(z.enum(["active", "draft", "archived"])),
  /** The older form of `sizeChart`. It counts only while that is left out or unchanged. */
  measurements: z.optional(z.array(measurementSchema).check(z.maxLength(20))),
  /** Its own, which is shown in place of its category's. */
  sizeChart: z.nullish(sizeChartSchema),
  sectionIds: z.optional(z.array(id).check(z.maxLength(100))),
  colours: z
    .array(colourDraftSchema)
    .check(
      z.minLength(1, "Add at least one colour"),
      z.maxLength(PRODUCT_LIMITS.colours),
      z.refine(hasDistinctNames, "Two colours have the same name"),
    ),
});
export type ProductDraft = z.infer<typeof productDraftSchema>;
