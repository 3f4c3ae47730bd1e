import type { Selectable } from "kysely";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import type { ProductsTables } from "./tables";

export type SizeRow = Selectable<ProductsTables["sizes"]>;
export type ColourRow = Selectable<ProductsTables["colours"]>;
export type ProductRow = Selectable<ProductsTables["products"]>;

export interface StoredColour extends ColourRow {
  pictures: string[];
  sizes: SizeRow[];
}

export interface StoredProduct extends ProductRow {
  menu: string;
  category: string;
  categoryChart: string | null;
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

/** Every size of these products, the archived ones included. */
export function storedSizes(products: (StoredProduct | undefined)[]): SizeRow[] {
  return products.flatMap((product) => product?.colours.flatMap((colour) => colour.sizes) ?? []);
}

async function load(db: Database, ids: number[]): Promise<StoredProduct[]> {
  const rows = await db
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .innerJoin("menus", "menus.id", "categories.menuId")
    .selectAll("products")
    .select([
      "menus.name as menu",
      "categories.name as category",
      "categories.sizeChart as categoryChart",
    ])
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
