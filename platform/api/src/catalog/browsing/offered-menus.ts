import { nameKey } from "@poshak/admin-contracts/product-draft";
import type { Database } from "../../kernel/tables";
import { type Menu, readMenus } from "../groups/read-menus";
import type { ListedCategory } from "./groupings";
import type { LiveCatalog } from "./live-catalog";

export interface OfferedMenu extends Menu {
  formerSlugs: string[];
}

/** In the owner's order. */
export async function offeredMenus(db: Database): Promise<OfferedMenu[]> {
  const former = await db.selectFrom("formerMenuSlugs").selectAll().orderBy("slug").execute();
  return (await readMenus(db)).map((menu) => ({
    ...menu,
    formerSlugs: former.filter(({ menuId }) => menuId === menu.id).map(({ slug }) => slug),
  }));
}

export function categoriesOf(catalog: LiveCatalog, menu: string): ListedCategory[] {
  return [...catalog.categories.values()].filter((one) => nameKey(one.menu) === nameKey(menu));
}

/** Those of a menu's categories in which shoppers would find a product, sold out or not. */
export function offeredCategories(catalog: LiveCatalog, menu: string): ListedCategory[] {
  const filled = new Set([...catalog.products.values()].map((product) => product.categoryId));
  return categoriesOf(catalog, menu).filter(({ id }) => filled.has(id));
}
