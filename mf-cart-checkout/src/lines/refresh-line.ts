import type { Product, ProductColour } from "poshak/shared/api/catalog-model";
import type { CartLine } from "poshak/shared/cart/line";

/** A line with no id is older than any rename on record, so it means the first size of its name. */
export function identifyLine(line: CartLine, product: Product | null | undefined): CartLine {
  const colour = colourOf(line, product);
  const former = colour?.formerSizes?.find(({ size }) => size === line.size);
  const named = colour?.sizes.find(({ name }) => name === line.size);
  return { ...line, sizeId: line.sizeId ?? former?.sizeId ?? named?.id };
}

/**
 * The line with today's names, price and stock. Its quantity is the shopper's to change, and a line that
 * can no longer be bought stays, with no stock, so that they see what became of it.
 */
export function refreshLine(line: CartLine, product: Product | null): CartLine {
  const colour = colourOf(line, product);
  const size = colour?.sizes.find(({ id, name }) =>
    id && line.sizeId ? id === line.sizeId : name === line.size,
  );
  if (product?.id !== line.productId || !colour || !size) return { ...line, stock: 0 };
  const chosenAs = line.formerSize ?? line.size;
  return {
    ...line,
    size: size.name,
    formerSize: chosenAs === size.name ? undefined : chosenAs,
    name: product.name,
    sku: product.sku,
    color: colour.name,
    imageUrl: colour.pictures[0] ?? "",
    price: size.price,
    stock: size.stock,
  };
}

function colourOf(line: CartLine, product: Product | null | undefined): ProductColour | undefined {
  return product?.colours.find(({ id }) => id === line.variantId);
}
