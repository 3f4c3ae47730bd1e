import { reviewSchema } from "poshak/shared/contracts/reviews";
import * as z from "zod/mini";
import { pageQuerySchema } from "./products";

export const adminReviewQuerySchema = z.extend(pageQuerySchema, {
  /** Part of the review, of its author's name, or of the product's name or SKU. */
  q: z.optional(z.string().check(z.maxLength(100))),
  show: z.optional(z.enum(["shown", "hidden"])),
});
export type AdminReviewQuery = z.infer<typeof adminReviewQuerySchema>;

const adminReviewSchema = z.extend(reviewSchema, {
  productName: z.string(),
  sku: z.string(),
  orderId: z.int(),
  orderNumber: z.string(),
  hiddenBy: z.nullable(z.string()),
});
export type AdminReview = z.infer<typeof adminReviewSchema>;

export const adminReviewsSchema = z.object({ items: z.array(adminReviewSchema), total: z.int() });
export type AdminReviews = z.infer<typeof adminReviewsSchema>;

export const reviewChangeSchema = z.object({ hidden: z.boolean() });

/** Null until the order is delivered. */
export const reviewLinkSchema = z.object({ url: z.nullable(z.string()) });
