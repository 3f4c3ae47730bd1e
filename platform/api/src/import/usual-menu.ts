import type { Menu } from "../catalog/groups/read-menus";
import type { FileProduct } from "./formats/format";
import { CHILDRENS_MENU } from "./formats/words";

/**
 * For a new product of which the file's words say nothing: the children's menu if most of the file
 * is for children, and otherwise the first that shoppers see.
 */
export function usualMenu(products: FileProduct[], menus: Menu[]): string {
  const forChildren = products.filter(({ likelyMenu }) => likelyMenu === CHILDRENS_MENU);
  if (forChildren.length > products.length / 2) return CHILDRENS_MENU;
  const menu = menus.find(({ linked, comingSoon }) => linked && !comingSoon) ?? menus[0];
  return menu?.name ?? CHILDRENS_MENU;
}
