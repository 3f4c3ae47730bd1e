import * as z from "zod/mini";
import {
  type Purchase,
  purchasesSchema,
  type ReviewDraft,
  type ReviewPage,
  reviewPageSchema,
  reviewTokenSchema,
} from "../contracts/reviews";
import type { Api } from "../contracts/transport";
import { call, callOrNull } from "./call";
import { keyHeader } from "./key-header";

/** A product's page waits for its reviews, and can do without them. */
const LIST_TIMEOUT_MS = 2000;

export function fetchReviews(api: Api, productId: number, page: number): Promise<ReviewPage> {
  const path = `/api/v1/products/${productId}/reviews`;
  return call(api, { path, query: { page }, timeoutMs: LIST_TIMEOUT_MS }, reviewPageSchema);
}

/** Null when the token belongs to no order. */
export async function fetchPurchases(api: Api, token: string): Promise<Purchase[] | null> {
  if (!reviewTokenSchema.safeParse(token).success) return null;
  const link = await callOrNull(api, { path: `/api/v1/review-links/${token}` }, purchasesSchema);
  return link?.items ?? null;
}

/** Replaces any review of this product that was written through the same link. */
export async function saveReview(
  api: Api,
  { token, productId }: { token: string; productId: number },
  body: ReviewDraft,
  key?: string,
): Promise<void> {
  const path = `/api/v1/review-links/${token}/products/${productId}`;
  await call(api, { method: "PUT", path, headers: keyHeader(key), body }, z.unknown());
}
