import type { SizeOffer } from "@poshak/admin-contracts/orders";
import { findSizes } from "../catalog/find-sizes";
import { contains } from "../kernel/contains";
import type { ShopData } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { readLines } from "../orders/order-lines";
import { pricedForOrder } from "./wanted-lines";

const MAX_PRODUCTS = 8;

/** What staff can add to an order, at the price it would have there. No search: its own products. */
export async function offerSizes(
  { db, now }: ShopData,
  { search, orderId }: { search?: string; orderId?: number },
): Promise<SizeOffer[]> {
  const lines = orderId ? await readLines(db, orderId) : [];
  const productIds = search ? await findProducts(db, search) : lines.map((line) => line.productId);
  const sizes = await findSizes(db, now(), "productId", productIds);
  const onSale = sizes.filter((size) => size.isAvailable);
  return pricedForOrder(db, now(), onSale, lines);
}

async function findProducts(db: Database, search: string): Promise<number[]> {
  const words = search.normalize("NFC").split(/\s+/);
  const products = await db
    .selectFrom("products")
    .select("id")
    .where("status", "=", "active")
    .where((eb) => {
      const named = words.map((word) =>
        eb.or(["name", "nameBn", "sku"].map((column) => contains(column, word))),
      );
      const bySizeSku = eb.selectFrom("sizes").select("productId").where("sizes.sku", "=", search);
      return eb.or([eb.and(named), eb("id", "in", bySizeSku)]);
    })
    .orderBy("id", "desc")
    .limit(MAX_PRODUCTS)
    .execute();
  return products.map((product) => product.id);
}
