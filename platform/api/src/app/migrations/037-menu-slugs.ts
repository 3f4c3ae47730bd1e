import type { UntypedDatabase } from "@poshak/storage/migrate";
import { freeSlug } from "../../catalog/groups/free-slug";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("menus").addColumn("name_bn", "text").execute();
  await db.schema
    .alterTable("menus")
    .addColumn("slug", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await giveSlugs(db);
  await db.schema.createIndex("menus_slug").unique().on("menus").column("slug").execute();

  await db.schema
    .createTable("former_menu_slugs")
    .addColumn("slug", "text", (column) => column.primaryKey())
    .addColumn("menu_id", "integer", reference("menus"))
    .execute();
  await db.schema
    .createTable("routed_slugs")
    .addColumn("slug", "text", (column) => column.primaryKey())
    .addColumn("part", "text", required)
    .execute();
}

/** The oldest go first, so the two that every shop began with keep their addresses. */
async function giveSlugs(db: UntypedDatabase): Promise<void> {
  const given = new Set<string>();
  const menus = await db.selectFrom("menus").select(["id", "name"]).orderBy("id").execute();
  for (const { id, name } of menus) {
    const slug = freeSlug(String(name), given);
    given.add(slug);
    await db.updateTable("menus").set({ slug }).where("id", "=", id).execute();
  }
}
