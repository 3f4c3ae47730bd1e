import * as z from "zod/mini";
import { inTaka } from "../contracts/in-taka";
import { mapDetails } from "../contracts/product-details";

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
  nameBn: banglaName,
  /** The address of its page, then the slug and the former slugs that lead there. */
  path: z.optional(z.string()),
  slugs: z.optional(z.array(z.string())),
});

export const categorySchema = z.object({
  CATEGORYID: z.number(),
  CATEGORY_NAME: z.string(),
  nameBn: banglaName,
});

export const panelProductSchema = z.object({
  productId: z.number(),
  productName: z.string(),
  sku: z.string(),
  basePrice: inTaka(),
  STOCK_QUANTITY: z.number(),
  variants: z.nullish(z.array(z.object({ imageurl: addresses }))),
  nameBn: banglaName,
});
export type WirePanelProduct = z.infer<typeof panelProductSchema>;

export const listProductSchema = z.object({
  PRODUCT_ID: z.number(),
  PRODUCT_NAME: z.string(),
  SKU_CODE: z.string(),
  PRICE: inTaka(),
  IMAGE_LIST: addresses,
  stockQuantity: z.number(),
  tag: z.nullish(z.string()),
  isWish: z.nullish(z.boolean()),
  nameBn: banglaName,
  earlierPrice,
  colourCount: z.optional(z.number()),
  /** Set when a search or a filter asked for one of its colours, whose pictures are listed. */
  matchedColour: z.optional(z.nullable(z.string())),
  matchedVariantId: z.optional(z.number()),
  /** Set when a filter asked for sizes: the one whose price is listed. */
  matchedSize: z.optional(z.string()),
  ...rating,
});
export type WireListProduct = z.infer<typeof listProductSchema>;

const sizeSchema = z.object({
  /** Stays the same when the size is renamed. */
  sizeId: z.optional(z.number()),
  size: z.string(),
  stockQuantity: z.number(),
  sku: z.optional(z.nullable(z.string())),
  price: z.optional(inTaka()),
  earlierPrice,
});

const measure = z.union([z.number(), z.string()]);
const measurementTypeSchema = z.object({
  Type: z.string(),
  measurements: z.array(
    z.object({
      size: z.string(),
      /** In inches. */
      measure,
      /** Set if the owner measured in these. */
      centimetres: z.optional(measure),
    }),
  ),
});

export const productDetailSchema = z.object({
  productId: z.number(),
  productName: z.string(),
  basePrice: inTaka(),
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
      /** Each name that a size has given up, with the first size that had it. */
      formerSizes: z.optional(z.array(z.object({ size: z.string(), sizeId: z.number() }))),
    }),
  ),
  measurementTypes: z.nullish(z.array(measurementTypeSchema)),
  measurementBasis: z.optional(z.string()),
  measurementNote: z.optional(z.string()),
  measurementNoteBn: banglaName,
  ...mapDetails(() => z.optional(z.nullable(z.string()))),
  /** The description with its formatting, sanitised. */
  descriptionHtml: z.optional(z.string()),
  categoryId: z.optional(z.number()),
  categoryNameBn: banglaName,
  menuName: z.optional(z.string()),
  ...rating,
});
export type WireProductDetail = z.infer<typeof productDetailSchema>;

/** `GET /api/v1/suggestions` */
export const suggestionsSchema = z.object({
  /** The ids of the products that were asked about, an order's among them. */
  goWith: z.array(z.number()),
  products: z.array(listProductSchema),
});
