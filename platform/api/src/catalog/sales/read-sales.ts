import { SALES_PER_PAGE, type Sale, type SaleRows } from "@poshak/admin-contracts/sales";
import type { ShopData } from "../../kernel/context";
import { readPage } from "../../kernel/read-page";
import { notFound } from "../../kernel/refusal";
import { productRows } from "../products/product-rows";

/** The latest to end come first, so running and scheduled sales are above the ended ones. */
export async function listSales({ db, now }: ShopData, page: number): Promise<SaleRows> {
  const sales = db
    .selectFrom("sales")
    .selectAll()
    .select(({ selectFrom, fn }) => [
      selectFrom("saleCategories")
        .select(fn.countAll<number>().as("count"))
        .whereRef("saleId", "=", "sales.id")
        .$asScalar()
        .$notNull()
        .as("categoryCount"),
      selectFrom("saleProducts")
        .select(fn.countAll<number>().as("count"))
        .whereRef("saleId", "=", "sales.id")
        .$asScalar()
        .$notNull()
        .as("productCount"),
    ])
    .orderBy("endsAt", "desc")
    .orderBy("id", "desc");
  const { items, total } = await readPage(sales, page, SALES_PER_PAGE);
  return { items: items.map((sale) => ({ ...sale, state: stateOf(sale, now()) })), total };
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
