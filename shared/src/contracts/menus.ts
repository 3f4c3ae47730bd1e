import type { Locale } from "./locale";
import type { Shop, ShopLink } from "./shop";
import { SPEC_MENUS } from "./spec-menus";

/** The menus that have a link, in the owner's order. */
export function menusOf(shop: Shop): ShopLink[] {
  return shop.menus ?? SPEC_MENUS;
}

/** By the name that a product or a core call gives, in any case of letters. */
export function menuNamed(shop: Shop, name: string | null): ShopLink | undefined {
  return menusOf(shop).find((menu) => menu.name.toUpperCase() === name?.toUpperCase());
}

/** Where a link such as Continue Shopping leads: the first open menu, or else the home page. */
export function goodsPath(shop: Shop): string {
  return menusOf(shop).find((menu) => !menu.comingSoon)?.path ?? "/";
}

export function categoryPath(menuPath: string, categoryId: number): string {
  return `${menuPath}?category=${categoryId}`;
}

export function linkLabel({ name, nameBn }: ShopLink, locale: Locale): string {
  return (locale === "bn" && nameBn) || name;
}
