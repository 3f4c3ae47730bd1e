import type { AdminProduct } from "poshak/shared/contracts/admin-products";
import { toTaka } from "poshak/shared/contracts/money";
import { notFound } from "../core/refusal";
import type { Database } from "../core/tables";
import { REMOVED_DEMO } from "./removed-demo";
import { loadStoredProducts, type StoredProduct } from "./stored-products";

export async function requireProduct(db: Database, id: number): Promise<StoredProduct> {
  const product = (await loadStoredProducts(db, [id])).get(id);
  if (!product || product.category === REMOVED_DEMO) throw notFound("This product");
  return product;
}

/** A product as its form shows it. */
export async function readProduct(db: Database, id: number): Promise<AdminProduct> {
  const product = await requireProduct(db, id);
  return {
    ...product,
    isDemo: product.isDemo === 1,
    measurements: JSON.parse(product.measurements),
    colours: product.colours.filter(isOffered).map((colour) => ({
      ...colour,
      sizes: colour.sizes.filter(isOffered).map((size) => ({
        ...size,
        price: toTaka(size.price),
        earlierPrice: size.earlierPrice && toTaka(size.earlierPrice),
      })),
    })),
  };
}

function isOffered(row: { archived: number }): boolean {
  return row.archived === 0;
}
