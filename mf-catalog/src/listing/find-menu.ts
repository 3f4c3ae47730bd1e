import { fetchMenus } from "poshak/shared/api/catalog";
import { menuTitle, slugInPath } from "poshak/shared/contracts/menu-address";
import { goodsPath, menusOf } from "poshak/shared/contracts/menus";
import type { ShopLink } from "poshak/shared/contracts/shop";
import { SPEC_MENUS } from "poshak/shared/contracts/spec-menus";
import { type LoaderArgs, notFound, redirect } from "poshak/shared/page/loader";

/** The menu whose page an address is. One without a link has a page too. */
export async function findMenu(args: LoaderArgs): Promise<ShopLink> {
  const { shop, path, query, params } = args;
  const slug = slugInPath(path) ?? "";
  const linked = menusOf(shop).find((menu) => slugInPath(menu.path) === slug);
  if (linked) return linked;

  const menus = await fetchMenus(args);
  const menu = menus.find(({ slugs }) => slugs?.includes(slug));
  if (menu?.path && menu.slugs?.[0] === slug) {
    return { name: menuTitle(menu.name), nameBn: menu.nameBn ?? undefined, path: menu.path };
  }
  if (menu?.path) throw redirect(String(query) ? `${menu.path}?${query}` : menu.path);
  // Older parts link to the spec's addresses whatever menus the shop has.
  const spec = SPEC_MENUS.find((one) => slugInPath(one.path) === slug);
  if (!spec || params.menu) throw notFound();
  if (menus.some((one) => one.path)) throw redirect(goodsPath(shop));
  return spec;
}
