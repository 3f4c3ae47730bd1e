import { POISHA_PER_TAKA, type Poisha } from "poshak/shared/contracts/money";
import type { RunningSales } from "./running-sales";

export interface CurrentPrice {
  price: Poisha;
  /** The struck-through price. Always above `price`. */
  earlierPrice: Poisha | null;
  /** Such as "20% OFF". Null outside a sale, when the product's own tag applies. */
  saleTag: string | null;
}

/**
 * What a size costs under these sales. Sales do not add up: the deepest applies. A sale price is
 * rounded down to whole taka, so that the shopper gets at least what the tag says.
 */
export function currentPrice(
  sales: RunningSales,
  product: { id: number; categoryId: number },
  { price, earlierPrice = null }: { price: Poisha; earlierPrice?: Poisha | null },
): CurrentPrice {
  const percent = Math.max(
    sales.byProduct.get(product.id) ?? 0,
    sales.byCategory.get(product.categoryId) ?? 0,
  );
  const taka = Math.floor((price * (100 - percent)) / (100 * POISHA_PER_TAKA));
  const salePrice = Math.max(taka, 1) * POISHA_PER_TAKA;
  if (percent > 0 && salePrice < price) {
    return { price: salePrice, earlierPrice: price, saleTag: `${percent}% OFF` };
  }
  const isReduced = earlierPrice !== null && earlierPrice > price;
  return { price, earlierPrice: isReduced ? earlierPrice : null, saleTag: null };
}
