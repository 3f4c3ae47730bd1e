import { toMeasurements } from "@poshak/admin-contracts/plain-measurements";
import type { AdminProduct } from "@poshak/admin-contracts/products";
import { toTaka } from "poshak/shared/contracts/money";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { REMOVED_DEMO } from "./removed-demo";
import { readChart } from "./stored-chart";
import { loadStoredProducts, type StoredProduct } from "./stored-products";

export async function requireProduct(db: Database, id: number): Promise<StoredProduct> {
  const product = (await loadStoredProducts(db, [id])).get(id);
  if (!product || product.category === REMOVED_DEMO) throw notFound("This product");
  return product;
}

/** A product as its form shows it. */
export async function readProduct(
  db: Database,
  id: number,
  { withCosts = false } = {},
): Promise<AdminProduct> {
  const product = await requireProduct(db, id);
  const sizeChart = readChart(product.sizeChart);
  return {
    ...product,
    isDemo: product.isDemo === 1,
    sizeChart,
    measurements: toMeasurements(sizeChart),
    colours: product.colours.filter(isOffered).map((colour) => ({
      ...colour,
      sizes: colour.sizes.filter(isOffered).map((size) => ({
        ...size,
        price: toTaka(size.price),
        earlierPrice: size.earlierPrice && toTaka(size.earlierPrice),
        cost: withCosts ? size.cost && toTaka(size.cost) : undefined,
      })),
    })),
  };
}

function isOffered(row: { archived: number }): boolean {
  return row.archived === 0;
}
