import type { BlockOf } from "@poshak/admin-contracts/home";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { productPath } from "poshak/shared/contracts/product-path";
import { pictureOf } from "../goods";
import type { Reading } from "../reading";

const LEAST_STARS = 4;
/** A buyer who reviews a whole order is quoted once, so more are read than are shown. */
const CANDIDATES = 40;
const MAX_LETTERS = 240;

export async function showReviews(
  block: BlockOf<"reviews">,
  { db, goods, say, words, nameOf }: Reading,
): Promise<HomeBlock<"reviews"> | undefined> {
  const latest = await db
    .selectFrom("reviews")
    .innerJoin("products", "products.id", "reviews.productId")
    .select(["reviews.id", "reviews.name", "orderId", "productId", "rating", "text"])
    .where("products.status", "=", "active")
    .where("hiddenBy", "is", null)
    .where("rating", ">=", LEAST_STARS)
    .where("text", "!=", "")
    .orderBy("reviews.id", "desc")
    .limit(CANDIDATES)
    .execute();
  const reviews = latest
    .filter((one) => one === latest.find(({ orderId }) => orderId === one.orderId))
    .flatMap(({ id, name, rating, text, productId }) => {
      const listed = goods.byId.get(productId);
      if (!listed) return [];
      const link = productPath(listed.name, listed.sku);
      const product = { name: nameOf(listed), link, picture: pictureOf(listed) };
      return { id, name, rating, text: shortened(text), product };
    })
    .slice(0, block.count);
  if (reviews.length === 0) return undefined;
  return { id: block.id, kind: block.kind, title: say(block.title) || words.reviews, reviews };
}

/** Cut between words. The product's page has the whole of it. */
function shortened(text: string): string {
  const letters = [...text];
  if (letters.length <= MAX_LETTERS) return text;
  return `${letters
    .slice(0, MAX_LETTERS)
    .join("")
    .replace(/\s+\S*$/, "")}…`;
}
