import { type AdminMenu, FIXED_MENUS, type MenuInput } from "poshak/shared/contracts/admin-groups";
import { Refusal } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { changeCatalog } from "../product-changes";
import { REMOVED_DEMO } from "../removed-demo";
import { markCategoriesChanged } from "./categories";
import { positionAfter, refuseTakenName, requireGroup } from "./group-rows";

export async function listMenus(db: Database): Promise<AdminMenu[]> {
  const menus = await db.selectFrom("menus").selectAll().orderBy("position").execute();
  const categories = await db
    .selectFrom("categories")
    .leftJoin("products", "products.categoryId", "categories.id")
    .selectAll("categories")
    .select(({ fn }) => fn.count("products.id").as("productCount"))
    .where("categories.name", "!=", REMOVED_DEMO)
    .groupBy("categories.id")
    .orderBy("position")
    .orderBy("categories.id")
    .execute();
  return menus.map((menu) => ({
    ...menu,
    comingSoon: menu.comingSoon === 1,
    categories: categories
      .filter((category) => category.menuId === menu.id)
      .map((category) => ({ ...category, productCount: Number(category.productCount) })),
  }));
}

export function addMenu(db: Database, { name, comingSoon }: MenuInput): Promise<{ id: number }> {
  return changeCatalog(db, async (trx) => {
    const menus = await trx.selectFrom("menus").selectAll().execute();
    refuseTakenName(menus, { name });
    return trx
      .insertInto("menus")
      .values({ name, comingSoon: Number(comingSoon), position: positionAfter(menus) })
      .returning("id")
      .executeTakeFirstOrThrow();
  });
}

export function changeMenu(db: Database, id: number, menu: MenuInput): Promise<void> {
  const { name, comingSoon } = menu;
  return changeCatalog(db, async (trx) => {
    const before = await requireGroup(trx, "menus", id);
    if (name !== before) {
      refuseFixed(before);
      refuseTakenName(await trx.selectFrom("menus").selectAll().execute(), { id, name });
      await markCategoriesChanged(trx, await categoryIds(trx, id));
    }
    await trx
      .updateTable("menus")
      .set({ name, comingSoon: Number(comingSoon) })
      .where("id", "=", id)
      .execute();
  });
}

export function deleteMenu(db: Database, id: number): Promise<void> {
  return changeCatalog(db, async (trx) => {
    refuseFixed(await requireGroup(trx, "menus", id));
    if ((await categoryIds(trx, id)).length > 0) {
      throw new Refusal("not-empty", "Move or delete this menu's categories first.");
    }
    await trx.deleteFrom("menus").where("id", "=", id).execute();
  });
}

function refuseFixed(name: string): void {
  if (!FIXED_MENUS.includes(name)) return;
  throw new Refusal("fixed-menu", `${name} has a page of its own, so it must stay as it is named.`);
}

async function categoryIds(db: Database, menuId: number): Promise<number[]> {
  const rows = await db
    .selectFrom("categories")
    .select("id")
    .where("menuId", "=", menuId)
    .execute();
  return rows.map((row) => row.id);
}
