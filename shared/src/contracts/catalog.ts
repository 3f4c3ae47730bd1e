import * as z from "zod/mini";

/*
 * The core menu, category and product replies. Prices are taka. An `optional` field is
 * Poshak's own; a `nullish` one is a field that another backend may leave empty.
 */

const addresses = z.nullish(z.array(z.string()));
const banglaName = z.optional(z.nullable(z.string()));
const earlierPrice = z.optional(z.nullable(z.number()));
const rating = {
  /** The mean of its reviews, from 1 to 5. Null without any. */
  rating: z.optional(z.nullable(z.number())),
  ratingCount: z.optional(z.number()),
};

export const menuSchema = z.object({
  MENU_ID: z.number(),
  MENU_NAME: z.string(),
  comingSoon: z.optional(z.boolean()),
});

export const categorySchema = z.object({
  CATEGORYID: z.number(),
  CATEGORY_NAME: z.string(),
  nameBn: banglaName,
});
export type WireCategory = z.infer<typeof categorySchema>;

export const sectionSchema = z.object({
  id: z.number(),
  name: z.string(),
  nameBn: z.nullable(z.string()),
});

export const panelProductSchema = z.object({
  productId: z.number(),
  productName: z.string(),
  sku: z.string(),
  basePrice: z.number(),
  STOCK_QUANTITY: z.number(),
  variants: z.nullish(z.array(z.object({ imageurl: addresses }))),
  nameBn: banglaName,
});
export type WirePanelProduct = z.infer<typeof panelProductSchema>;

export const listProductSchema = z.object({
  PRODUCT_ID: z.number(),
  PRODUCT_NAME: z.string(),
  SKU_CODE: z.string(),
  PRICE: z.number(),
  IMAGE_LIST: addresses,
  stockQuantity: z.number(),
  tag: z.nullish(z.string()),
  isWish: z.nullish(z.boolean()),
  nameBn: banglaName,
  earlierPrice,
  colourCount: z.optional(z.number()),
  /** Set when a search or a filter asked for one of its colours, whose pictures are listed. */
  matchedColour: z.optional(z.nullable(z.string())),
  ...rating,
});
export type WireListProduct = z.infer<typeof listProductSchema>;

const sizeSchema = z.object({
  size: z.string(),
  stockQuantity: z.number(),
  sku: z.optional(z.nullable(z.string())),
  price: z.optional(z.number()),
  earlierPrice,
});

const measurementTypeSchema = z.object({
  Type: z.string(),
  measurements: z.array(z.object({ size: z.string(), measure: z.union([z.number(), z.string()]) })),
});

export const productDetailSchema = z.object({
  productId: z.number(),
  productName: z.string(),
  basePrice: z.number(),
  /** Plain text, with a line break between paragraphs. */
  description: z.nullish(z.string()),
  sku: z.string(),
  categoryName: z.nullish(z.string()),
  variants: z.array(
    z.object({
      variantId: z.number(),
      color: z.nullish(z.string()),
      imageurl: addresses,
      sizes: z.array(sizeSchema),
    }),
  ),
  measurementTypes: z.nullish(z.array(measurementTypeSchema)),
  nameBn: banglaName,
  /** The description with its formatting, sanitised. */
  descriptionHtml: z.optional(z.string()),
  categoryId: z.optional(z.number()),
  categoryNameBn: banglaName,
  menuName: z.optional(z.string()),
  tag: z.optional(z.nullable(z.string())),
  ...rating,
});
export type WireProductDetail = z.infer<typeof productDetailSchema>;

const facetValueSchema = z.object({ name: z.string(), count: z.number() });

/** What a list could be narrowed to. Each count applies every filter but its own kind. */
export const facetsSchema = z.object({
  categories: z.array(
    z.extend(facetValueSchema, {
      id: z.number(),
      nameBn: z.nullable(z.string()),
      menu: z.string(),
    }),
  ),
  /** Sizes in stock, in wearing order. */
  sizes: z.array(facetValueSchema),
  colours: z.array(facetValueSchema),
  price: z.nullable(z.object({ min: z.number(), max: z.number() })),
});
export type WireFacets = z.infer<typeof facetsSchema>;
