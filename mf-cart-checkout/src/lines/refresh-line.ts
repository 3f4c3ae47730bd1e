import type { Product } from "poshak/shared/api/catalog-model";
import type { CartLine } from "poshak/shared/cart/line";

/**
 * The line with today's price and stock. Its quantity is the shopper's to change, and a line that
 * can no longer be bought stays, with no stock, so that they see what became of it.
 */
export function refreshLine(line: CartLine, product: Product | null): CartLine {
  const colour = product?.colours.find(({ id }) => id === line.variantId);
  const size = colour?.sizes.find(({ name }) => name === line.size);
  if (product?.id !== line.productId || !colour || !size) return { ...line, stock: 0 };
  return {
    ...line,
    name: product.name,
    sku: product.sku,
    color: colour.name,
    imageUrl: colour.pictures[0] ?? "",
    price: size.price,
    stock: size.stock,
  };
}
