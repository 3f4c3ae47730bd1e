import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { counter, reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createGroupings(db);
  await createProducts(db);
  await createVariants(db);
  await db.schema
    .createTable("catalog_revision")
    .addColumn("revision", "bigint", required)
    .execute();
  await db.insertInto("catalog_revision").values({ revision: 0 }).execute();
}

async function createGroupings(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "menus")
    .addColumn("name", "text", (column) => column.notNull().unique())
    .addColumn("coming_soon", "integer", counter)
    .addColumn("position", "integer", required)
    .execute();
  await createTableWithId(db, "categories")
    .addColumn("menu_id", "integer", reference("menus"))
    .addColumn("name", "text", required)
    .addColumn("name_bn", "text")
    .addColumn("position", "integer", required)
    .addUniqueConstraint("categories_name", ["menu_id", "name"])
    .execute();
  await createTableWithId(db, "sections")
    .addColumn("name", "text", required)
    .addColumn("name_bn", "text")
    .execute();

  await db.insertInto("menus").values({ name: "MEN", position: 0 }).execute();
  await db.insertInto("menus").values({ name: "WOMEN", position: 1 }).execute();
  await db.insertInto("sections").values({ name: "New Arrival", nameBn: "নতুন এসেছে" }).execute();
}

async function createProducts(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "products")
    .addColumn("sku", "text", (column) => column.notNull().unique())
    .addColumn("import_key", "text", (column) => column.unique())
    .addColumn("name", "text", required)
    .addColumn("name_bn", "text")
    .addColumn("description", "text", required)
    .addColumn("category_id", "integer", reference("categories"))
    .addColumn("tag", "text")
    .addColumn("status", "text", required)
    .addColumn("measurements", "text", required)
    .addColumn("is_demo", "integer", counter)
    .addColumn("rating_sum", "integer", counter)
    .addColumn("rating_count", "integer", counter)
    .addColumn("created_at", "bigint", required)
    .addColumn("revision", "bigint", counter)
    .execute();
  await db.schema.createIndex("products_revision").on("products").column("revision").execute();
  await db.schema.createIndex("products_category").on("products").column("category_id").execute();
  await db.schema
    .createTable("former_skus")
    .addColumn("sku", "text", (column) => column.primaryKey())
    .addColumn("product_id", "integer", reference("products"))
    .execute();
  await db.schema
    .createTable("section_products")
    .addColumn("section_id", "integer", reference("sections"))
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("position", "integer", required)
    .addPrimaryKeyConstraint("section_products_key", ["product_id", "section_id"])
    .execute();
}

async function createVariants(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "colours")
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("name", "text", required)
    .addColumn("position", "integer", required)
    .addColumn("archived", "integer", counter)
    .execute();
  await db.schema.createIndex("colours_product").on("colours").column("product_id").execute();
  await createTableWithId(db, "sizes")
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("colour_id", "integer", reference("colours"))
    .addColumn("name", "text", required)
    .addColumn("sku", "text")
    .addColumn("price", "bigint", required)
    .addColumn("earlier_price", "bigint")
    .addColumn("stock", "integer", (column) => counter(column).check(sql`stock >= 0`))
    .addColumn("position", "integer", required)
    .addColumn("archived", "integer", counter)
    .addUniqueConstraint("sizes_name", ["colour_id", "name"])
    .execute();
  await db.schema.createIndex("sizes_product").on("sizes").column("product_id").execute();
  await db.schema.createIndex("sizes_sku").on("sizes").column("sku").execute();
  await createTableWithId(db, "pictures")
    .addColumn("colour_id", "integer", reference("colours"))
    .addColumn("url", "text", required)
    .addColumn("position", "integer", required)
    .execute();
  await db.schema.createIndex("pictures_colour").on("pictures").column("colour_id").execute();
}
