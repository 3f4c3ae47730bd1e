import {
  PRODUCTS_PER_PAGE,
  type ProductQuery,
  type ProductRows,
} from "@poshak/admin-contracts/products";
import { contains } from "../../kernel/contains";
import { readPage } from "../../kernel/read-page";
import type { Database } from "../../kernel/tables";
import { productRows, type ShownProducts, shownProducts } from "./product-rows";

/** One page of the products that match, newest first. */
export async function listProducts(db: Database, query: ProductQuery): Promise<ProductRows> {
  const matches = matching(db, query).select("products.id").orderBy("products.id", "desc");
  const { items, total } = await readPage(matches, query.page, PRODUCTS_PER_PAGE);
  const demo = await shownProducts(db).select("isDemo").where("isDemo", "=", 1).limit(1).execute();
  const ids = items.map((product) => product.id);
  return { items: await productRows(db, ids), total, hasDemo: demo.length > 0 };
}

function matching(db: Database, { q = "", status, category, stock }: ProductQuery): ShownProducts {
  const sizes = db.selectFrom("sizes").select("productId").where("archived", "=", 0);
  let products = shownProducts(db).where("status", "in", status ? [status] : ["active", "draft"]);
  if (category) products = products.where("categoryId", "=", category);
  if (stock) products = products.where("products.id", "in", sizes.where("stock", "=", 0));
  for (const word of q.match(/\S+/g) ?? []) {
    products = products.where((eb) =>
      eb.or([
        ...["products.name", "products.nameBn", "products.sku"].map((name) => contains(name, word)),
        eb("products.id", "in", sizes.where(contains("sizes.sku", word))),
      ]),
    );
  }
  return products;
}
