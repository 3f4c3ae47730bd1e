import type { AdminMenu, MenuInput } from "@poshak/admin-contracts/groups";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { changeCatalog } from "../products/product-changes";
import { REMOVED_DEMO } from "../products/removed-demo";
import { readChart } from "../products/stored-chart";
import { markCategoriesChanged } from "./categories";
import { positionAfter, refuseTakenName, requireGroup } from "./group-rows";
import { changeSlug, slugForName } from "./menu-slugs";
import { readMenus } from "./read-menus";

export async function listMenus(db: Database): Promise<AdminMenu[]> {
  const menus = await readMenus(db);
  const named = await db.selectFrom("menus").select(["id", "nameBn"]).execute();
  const categories = await db
    .selectFrom("categories")
    .leftJoin("products", "products.categoryId", "categories.id")
    .selectAll("categories")
    .select(({ fn }) => [
      fn.count("products.id").filterWhere("status", "!=", "archived").as("productCount"),
      fn.count("products.id").filterWhere("status", "=", "archived").as("archivedCount"),
    ])
    .where("categories.name", "!=", REMOVED_DEMO)
    .groupBy("categories.id")
    .orderBy("position")
    .orderBy("categories.id")
    .execute();
  return menus.map((menu) => ({
    ...menu,
    // Only the owner's own, since the form sends it back.
    nameBn: named.find(({ id }) => id === menu.id)?.nameBn ?? null,
    categories: categories
      .filter((category) => category.menuId === menu.id)
      .map((category) => ({
        ...category,
        sizeChart: readChart(category.sizeChart),
        productCount: Number(category.productCount),
        archivedCount: Number(category.archivedCount),
      })),
  }));
}

export function addMenu(db: Database, menu: MenuInput): Promise<{ id: number }> {
  const { name, nameBn, slug, comingSoon } = menu;
  return changeCatalog(db, async (trx) => {
    const menus = await trx.selectFrom("menus").selectAll().execute();
    refuseTakenName(menus, { name });
    const { id } = await trx
      .insertInto("menus")
      .values({
        name,
        nameBn: nameBn || null,
        slug: await slugForName(trx, name),
        comingSoon: Number(comingSoon),
        position: positionAfter(menus),
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    if (slug) await changeSlug(trx, id, slug);
    // Nobody has a link to the slug that it was first given.
    await forgetFormerSlugs(trx, id);
    return { id };
  });
}

/** What `menu` leaves out stays as it is, and a new name keeps the slug. */
export function changeMenu(db: Database, id: number, menu: MenuInput): Promise<void> {
  const { name, nameBn, slug, comingSoon } = menu;
  return changeCatalog(db, async (trx) => {
    if (name !== (await requireGroup(trx, "menus", id))) {
      refuseTakenName(await trx.selectFrom("menus").selectAll().execute(), { id, name });
      await markCategoriesChanged(trx, await categoryIds(trx, id));
    }
    if (slug) await changeSlug(trx, id, slug);
    await trx
      .updateTable("menus")
      .set({ name, nameBn: nameBn === "" ? null : nameBn, comingSoon: Number(comingSoon) })
      .where("id", "=", id)
      .execute();
  });
}

export function deleteMenu(db: Database, id: number): Promise<void> {
  return changeCatalog(db, async (trx) => {
    await requireGroup(trx, "menus", id);
    const menus = await listMenus(trx);
    if (menus.some((menu) => menu.id === id && menu.categories.length > 0)) {
      throw new Refusal("not-empty", "Move or delete this menu's categories first.");
    }
    const heir = menus.find((menu) => menu.id !== id);
    if (!heir) throw new Refusal("fixed-menu", "A shop needs one menu. Rename this one instead.");
    // All that can be left is the hidden category of a removed demo.
    await trx.updateTable("categories").set({ menuId: heir.id }).where("menuId", "=", id).execute();
    await forgetFormerSlugs(trx, id);
    await trx.deleteFrom("menus").where("id", "=", id).execute();
  });
}

async function forgetFormerSlugs(trx: Database, menuId: number): Promise<void> {
  await trx.deleteFrom("formerMenuSlugs").where("menuId", "=", menuId).execute();
}

async function categoryIds(db: Database, menuId: number): Promise<number[]> {
  const rows = await db
    .selectFrom("categories")
    .select("id")
    .where("menuId", "=", menuId)
    .execute();
  return rows.map((row) => row.id);
}
