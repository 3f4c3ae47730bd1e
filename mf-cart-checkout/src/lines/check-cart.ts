import { type CatalogReader, fetchProduct, fetchTiles } from "poshak/shared/api/catalog";
import type { Product } from "poshak/shared/api/catalog-model";
import { type CartLine, lineKey } from "poshak/shared/cart/line";
import type { Poisha } from "poshak/shared/contracts/money";
import { cart } from "poshak/shared/runtime/cart";
import { refreshLine } from "./refresh-line";

/** Brings the stored cart up to date, and gives the old price of each line whose price moved. */
export async function checkCart(reader: CatalogReader): Promise<Record<string, Poisha>> {
  const oneOfEach = new Map(cart.get().map((line) => [line.productId, line]));
  const lookups = [...oneOfEach].map(async ([id, line]) => [id, await look(reader, line)] as const);
  const products = new Map(await Promise.all(lookups));

  const oldPrices: Record<string, Poisha> = {};
  cart.update((lines) =>
    lines.map((line) => {
      const product = products.get(line.productId);
      const fresh = product === undefined ? line : refreshLine(line, product);
      if (fresh.price !== line.price) oldPrices[lineKey(line)] = line.price;
      return fresh;
    }),
  );
  return oldPrices;
}

/** Null when the product is gone, and undefined when a line stored with no SKU cannot be traced. */
async function look(reader: CatalogReader, line: CartLine): Promise<Product | null | undefined> {
  if (line.sku) return fetchProduct(reader, line.sku);
  const { items } = await fetchTiles(reader, { searchParam: line.name });
  const sku = items.find(({ id }) => id === line.productId)?.sku;
  return sku ? fetchProduct(reader, sku) : undefined;
}
