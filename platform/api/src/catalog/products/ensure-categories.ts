import { nameKey } from "@poshak/admin-contracts/product-draft";
import type { Database } from "../../kernel/tables";
import { slugForName } from "../groups/menu-slugs";

interface Place {
  menu: string;
  category: string;
  /** Used only when the category is created. */
  categoryBn?: string | undefined;
}

/** The category id for each place, creating the menus and categories that are missing. */
export async function ensureCategories(trx: Database, places: Place[]): Promise<number[]> {
  const menus = await trx.selectFrom("menus").select(["id", "name", "position"]).execute();
  const categories = await trx.selectFrom("categories").selectAll().execute();
  const menuIds = new Map(menus.map((menu) => [nameKey(menu.name), menu.id]));
  const categoryIds = new Map(categories.map((row) => [keyOf(row.menuId, row.name), row.id]));
  let position = [...menus, ...categories].reduce((last, row) => Math.max(last, row.position), 0);

  async function addMenu(name: string): Promise<number> {
    const { id } = await trx
      .insertInto("menus")
      .values({ name, slug: await slugForName(trx, name), position: ++position })
      .returning("id")
      .executeTakeFirstOrThrow();
    menuIds.set(nameKey(name), id);
    return id;
  }

  async function addCategory(menuId: number, place: Place): Promise<number> {
    const { id } = await trx
      .insertInto("categories")
      .values({ menuId, name: place.category, nameBn: place.categoryBn, position: ++position })
      .returning("id")
      .executeTakeFirstOrThrow();
    categoryIds.set(keyOf(menuId, place.category), id);
    return id;
  }

  const ids: number[] = [];
  for (const place of places) {
    const menu = place.menu.toUpperCase();
    const menuId = menuIds.get(nameKey(menu)) ?? (await addMenu(menu));
    ids.push(categoryIds.get(keyOf(menuId, place.category)) ?? (await addCategory(menuId, place)));
  }
  return ids;
}

function keyOf(menuId: number, name: string): string {
  return `${menuId} ${nameKey(name)}`;
}
