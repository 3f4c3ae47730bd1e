import type { ShopLink } from "./shop";

/** The spec's two addresses: all the listings of a backend that does not describe its menus. */
export const SPEC_MENUS: ShopLink[] = [
  { name: "Men", nameBn: "পুরুষ", path: "/men" },
  { name: "Women", nameBn: "নারী", path: "/women" },
];

/** The spec marks this one Coming Soon, where a backend does not say. */
export const SPEC_COMING_SOON = "WOMEN";

/** The spec's breadcrumb has one of them in the singular. */
export function specCrumb(name: string): string {
  return name === "Women" ? "Woman" : name;
}
