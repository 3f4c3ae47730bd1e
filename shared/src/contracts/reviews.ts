import * as z from "zod/mini";
import { REVIEW_LIMITS } from "./review-limits";

export const reviewTokenSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/));

export const reviewDraftSchema = z.object({
  rating: z.int().check(z.minimum(1), z.maximum(5)),
  /** What the buyer chose to be called. The name on the order is never published. */
  name: z._default(z.string().check(z.trim(), z.maxLength(REVIEW_LIMITS.name)), ""),
  text: z._default(z.string().check(z.trim(), z.maxLength(REVIEW_LIMITS.text)), ""),
});
export type ReviewDraft = z.infer<typeof reviewDraftSchema>;

const written = { rating: z.int(), name: z.string(), text: z.string() };

export const reviewSchema = z.object({ id: z.int(), ...written, writtenAt: z.number() });
export type Review = z.infer<typeof reviewSchema>;

export const reviewPageSchema = z.object({
  items: z.array(reviewSchema),
  total: z.int(),
  /** The page that was asked for, or the last if that is past the end. */
  page: z.int(),
  pageCount: z.int(),
});
export type ReviewPage = z.infer<typeof reviewPageSchema>;

const purchaseSchema = z.object({
  productId: z.int(),
  name: z.string(),
  nameBn: z.nullable(z.string()),
  path: z.string(),
  picture: z.nullable(z.string()),
  review: z.nullable(z.object({ ...written, hidden: z.boolean() })),
});
export type Purchase = z.infer<typeof purchaseSchema>;

/** What a review link opens. It says nothing of the buyer or the order. */
export const purchasesSchema = z.object({ items: z.array(purchaseSchema) });
