import type { Product } from "poshak/shared/api/catalog-model";
import type { CartLine } from "poshak/shared/cart/line";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";

/** The line that a Buy Now address names. A colour or a size may be left out if there is only one. */
export function findPiece(product: Product, query: URLSearchParams): CartLine | undefined {
  const colour = named(product.colours, query.get("colour"));
  const chosen = query.get("size");
  const former = colour?.formerSizes?.find(({ size }) => size === chosen);
  const sizes = colour?.sizes ?? [];
  const size = named(sizes, chosen) ?? sizes.find(({ id }) => former && id === former.sizeId);
  if (!colour || !size) return undefined;
  const quantity = Math.floor(Number(query.get("quantity")));
  return {
    productId: product.id,
    variantId: colour.id,
    size: size.name,
    sizeId: size.id,
    formerSize:
      former && former.sizeId === size.id && size.name !== chosen ? former.size : undefined,
    name: product.name,
    sku: product.sku,
    color: colour.name,
    imageUrl: [colour, ...product.colours].flatMap(({ pictures }) => pictures)[0] ?? "",
    price: size.price,
    stock: size.stock,
    quantity: quantity >= 1 ? Math.min(quantity, ORDER_LIMITS.quantity) : 1,
    buyNow: true,
  };
}

function named<Named extends { name: string }>(
  all: Named[],
  name: string | null,
): Named | undefined {
  if (!name && all.length === 1) return all[0];
  return all.find((one) => one.name.toLowerCase() === name?.toLowerCase());
}
