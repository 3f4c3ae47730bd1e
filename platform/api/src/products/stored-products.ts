import type { Selectable } from "kysely";
import type { CatalogTables } from "../catalog/tables";
import { inChunks } from "../core/in-chunks";
import type { Database } from "../core/tables";

export type SizeRow = Selectable<CatalogTables["sizes"]>;
export type ColourRow = Selectable<CatalogTables["colours"]>;
export type ProductRow = Selectable<CatalogTables["products"]>;

export interface StoredColour extends ColourRow {
  pictures: string[];
  sizes: SizeRow[];
}

export interface StoredProduct extends ProductRow {
  menu: string;
  category: string;
  sectionIds: number[];
  /** In order, and with the archived colours and sizes. */
  colours: StoredColour[];
}

/** Everything stored about these products, by id. Unknown ids are left out. */
export async function loadStoredProducts(
  db: Database,
  productIds: number[],
): Promise<Map<number, StoredProduct>> {
  const products = await inChunks(productIds, (ids) => load(db, ids));
  return new Map(products.map((product) => [product.id, product]));
}

async function load(db: Database, ids: number[]): Promise<StoredProduct[]> {
  const rows = await db
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .innerJoin("menus", "menus.id", "categories.menuId")
    .selectAll("products")
    .select(["menus.name as menu", "categories.name as category"])
    .where("products.id", "in", ids)
    .orderBy("products.id")
    .execute();
  const products = new Map<number, StoredProduct>(
    rows.map((row) => [row.id, { ...row, sectionIds: [], colours: [] }]),
  );
  const placings = db.selectFrom("sectionProducts").selectAll().where("productId", "in", ids);
  for (const { productId, sectionId } of await placings.orderBy("sectionId").execute()) {
    products.get(productId)?.sectionIds.push(sectionId);
  }
  for (const colour of await loadColours(db, ids)) {
    products.get(colour.productId)?.colours.push(colour);
  }
  return [...products.values()];
}

async function loadColours(db: Database, ids: number[]): Promise<StoredColour[]> {
  const rows = await db
    .selectFrom("colours")
    .selectAll()
    .where("productId", "in", ids)
    .orderBy("position")
    .execute();
  const colours = new Map<number, StoredColour>(
    rows.map((row) => [row.id, { ...row, pictures: [], sizes: [] }]),
  );
  const sizes = db.selectFrom("sizes").selectAll().where("productId", "in", ids);
  for (const size of await sizes.orderBy("position").execute()) {
    colours.get(size.colourId)?.sizes.push(size);
  }
  const pictures = await db
    .selectFrom("pictures")
    .innerJoin("colours", "colours.id", "pictures.colourId")
    .select(["colourId", "url"])
    .where("colours.productId", "in", ids)
    .orderBy("pictures.position")
    .execute();
  for (const { colourId, url } of pictures) colours.get(colourId)?.pictures.push(url);
  return [...colours.values()];
}
