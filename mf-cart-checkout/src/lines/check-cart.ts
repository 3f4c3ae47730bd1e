import { type CatalogReader, fetchProduct, fetchTiles } from "poshak/shared/api/catalog";
import type { Product } from "poshak/shared/api/catalog-model";
import { fetchShop } from "poshak/shared/api/shop";
import { type Cart, type CartLine, lineKey } from "poshak/shared/cart/line";
import { withOwnHold } from "poshak/shared/cart/unpaid-order";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Api } from "poshak/shared/contracts/transport";
import { cart } from "poshak/shared/runtime/cart";
import { freeFromOf } from "./free-from";
import { identifyLine, refreshLine } from "./refresh-line";

/** Brings the stored cart up to date, and gives the old price of each line whose price moved. */
export async function checkCart(
  reader: CatalogReader,
  shop: Shop,
): Promise<Record<string, Poisha>> {
  const oneOfEach = new Map(cart.get().map((line) => [line.productId, line]));
  const lookups = [...oneOfEach].map(async ([id, line]) => {
    const product = await look(reader, line);
    // Another backend may hold nothing for an order, and cannot pass a hold on.
    return [id, product && shop.features.extras ? withOwnHold(product) : product] as const;
  });
  const products = new Map(await Promise.all(lookups));

  // Stored first: a shell too old to keep the ids then leaves the lines to be matched by name.
  cart.update((lines) =>
    joined(lines.map((line) => identifyLine(line, products.get(line.productId)))),
  );

  const oldPrices: Record<string, Poisha> = {};
  cart.update((lines) =>
    lines.map((line) => {
      const product = products.get(line.productId);
      const fresh = product === undefined ? line : refreshLine(line, product);
      if (fresh.price !== line.price) oldPrices[lineKey(fresh)] = line.price;
      return fresh;
    }),
  );
  return oldPrices;
}

/** The owner may have changed the amount since this document was loaded. */
export async function checkFreeFrom(api: Api, shop: Shop): Promise<Poisha | null> {
  return shop.features.extras ? freeFromOf(await fetchShop(api)) : null;
}

/** A size that was added under two of its names is one line. */
function joined(lines: Cart): Cart {
  return lines.flatMap((line) => {
    const same = lines.filter((one) => one === line || (line.sizeId && one.sizeId === line.sizeId));
    const quantity = same.reduce((sum, one) => sum + one.quantity, 0);
    return same[0] === line ? { ...line, quantity } : [];
  });
}

/** Null when the product is gone, and undefined when a line stored with no SKU cannot be traced. */
async function look(reader: CatalogReader, line: CartLine): Promise<Product | null | undefined> {
  if (line.sku) return fetchProduct(reader, line.sku);
  const { items } = await fetchTiles(reader, { searchParam: line.name });
  const sku = items.find(({ id }) => id === line.productId)?.sku;
  return sku ? fetchProduct(reader, sku) : undefined;
}
