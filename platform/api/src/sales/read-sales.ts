import { SALES_PER_PAGE, type Sale, type SaleRows } from "poshak/shared/contracts/sales";
import type { ShopData } from "../core/context";
import { notFound } from "../core/refusal";
import { productRows } from "../products/product-rows";

/** The latest to end come first, so running and scheduled sales are above the ended ones. */
export async function listSales({ db, now }: ShopData, page: number): Promise<SaleRows> {
  const sales = await db
    .selectFrom("sales")
    .selectAll()
    .select(({ selectFrom, fn }) => [
      selectFrom("saleCategories")
        .select(fn.countAll().as("count"))
        .whereRef("saleId", "=", "sales.id")
        .as("categoryCount"),
      selectFrom("saleProducts")
        .select(fn.countAll().as("count"))
        .whereRef("saleId", "=", "sales.id")
        .as("productCount"),
    ])
    .orderBy("endsAt", "desc")
    .orderBy("id", "desc")
    .limit(SALES_PER_PAGE)
    .offset((page - 1) * SALES_PER_PAGE)
    .execute();
  const { total } = await db
    .selectFrom("sales")
    .select((eb) => eb.fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  const items = sales.map((sale) => ({
    ...sale,
    state: stateOf(sale, now()),
    categoryCount: Number(sale.categoryCount),
    productCount: Number(sale.productCount),
  }));
  return { items, total };
}

export async function readSale({ db, now }: ShopData, id: number): Promise<Sale> {
  const sale = await db.selectFrom("sales").selectAll().where("id", "=", id).executeTakeFirst();
  if (!sale) throw notFound("This sale");
  const categories = db.selectFrom("saleCategories").selectAll().where("saleId", "=", id);
  const products = db.selectFrom("saleProducts").selectAll().where("saleId", "=", id);
  const productIds = (await products.orderBy("productId").execute()).map((row) => row.productId);
  return {
    ...sale,
    state: stateOf(sale, now()),
    categoryIds: (await categories.execute()).map((row) => row.categoryId),
    products: await productRows(db, productIds),
  };
}

function stateOf(sale: { startsAt: number; endsAt: number }, now: number): Sale["state"] {
  if (now >= sale.endsAt) return "ended";
  return now >= sale.startsAt ? "running" : "scheduled";
}
