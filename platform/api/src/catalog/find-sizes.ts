import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../kernel/tables";
import { currentPrice } from "./sales/current-price";
import { runningSales } from "./sales/running-sales";

type SizeKey = "id" | "colourId" | "productId";

/** A size as the catalogue has it now. */
export interface CatalogSize {
  sizeId: number;
  productId: number;
  colourId: number;
  name: string;
  nameBn: string | null;
  sku: string;
  colour: string;
  size: string;
  picture: string | null;
  unitPrice: Poisha;
  stock: number;
  /** False once it, its colour or its product is off sale, whatever the stock. */
  isAvailable: boolean;
}

export async function findSizes(
  db: Database,
  now: number,
  by: SizeKey,
  ids: number[],
): Promise<CatalogSize[]> {
  if (ids.length === 0) return [];
  const sales = await runningSales(db, now);
  const rows = await db
    .selectFrom("sizes")
    .innerJoin("colours", "colours.id", "sizes.colourId")
    .innerJoin("products", "products.id", "sizes.productId")
    .select(["sizes.id as sizeId", "sizes.productId", "sizes.colourId", "sizes.name as size"])
    .select(["sizes.price", "sizes.stock", "colours.name as colour", "products.status"])
    .select(["products.name", "products.nameBn", "products.categoryId"])
    .select((eb) => [
      eb.fn.coalesce("sizes.sku", "products.sku").as("sku"),
      eb("sizes.archived", "+", eb.ref("colours.archived")).as("archived"),
      eb
        .selectFrom("pictures")
        .select("url")
        .whereRef("pictures.colourId", "=", "colours.id")
        .orderBy("pictures.position")
        .limit(1)
        .as("picture"),
    ])
    .where(`sizes.${by}`, "in", ids)
    .orderBy("colours.position")
    .orderBy("sizes.position")
    .execute();
  return rows.map(({ price, status, archived, categoryId, ...size }) => ({
    ...size,
    unitPrice: currentPrice(sales, { id: size.productId, categoryId }, { price }).price,
    isAvailable: status === "active" && archived === 0,
  }));
}
