import type { AdminReviewQuery, AdminReviews } from "@poshak/admin-contracts/reviews";
import { REVIEWS_PER_PAGE } from "poshak/shared/contracts/review-limits";
import type { ReviewPage } from "poshak/shared/contracts/reviews";
import { contains } from "../kernel/contains";
import { readPage } from "../kernel/read-page";
import type { Database } from "../kernel/tables";
import { orderNumber } from "../orders/order-ids";

const SEARCHED = ["reviews.text", "reviews.name", "products.name", "products.sku"];

export async function listShownReviews(
  db: Database,
  productId: number,
  page: number,
): Promise<ReviewPage> {
  const reviews = db
    .selectFrom("reviews")
    .innerJoin("products", "products.id", "reviews.productId")
    .select(["reviews.id", "reviews.name", "rating", "text", "writtenAt"])
    .where("productId", "=", productId)
    .where("products.status", "=", "active")
    .where("hiddenBy", "is", null)
    .orderBy("writtenAt", "desc")
    .orderBy("reviews.id", "desc");
  const found = await readPage(reviews, page, REVIEWS_PER_PAGE.product);
  const pageCount = Math.max(1, Math.ceil(found.total / REVIEWS_PER_PAGE.product));
  if (page > pageCount) return listShownReviews(db, productId, pageCount);
  return { ...found, page, pageCount };
}

export async function listAllReviews(
  db: Database,
  { q, show, page }: AdminReviewQuery,
): Promise<AdminReviews> {
  let reviews = db
    .selectFrom("reviews")
    .innerJoin("products", "products.id", "reviews.productId")
    .selectAll("reviews")
    .select(["products.name as productName", "products.sku"])
    .orderBy("writtenAt", "desc")
    .orderBy("reviews.id", "desc");
  if (q) reviews = reviews.where((eb) => eb.or(SEARCHED.map((column) => contains(column, q))));
  if (show) reviews = reviews.where("hiddenBy", show === "hidden" ? "is not" : "is", null);
  const { items, total } = await readPage(reviews, page, REVIEWS_PER_PAGE.backOffice);
  return {
    items: items.map((review) => ({ ...review, orderNumber: orderNumber({ id: review.orderId }) })),
    total,
  };
}
