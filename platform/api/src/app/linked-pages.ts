import { menuPath } from "poshak/shared/contracts/menu-address";
import { SPEC_MENUS } from "poshak/shared/contracts/spec-menus";
import { readMenus } from "../catalog/groups/read-menus";
import { SITEMAP_PAGES } from "../feeds/sitemap";
import type { Database } from "../kernel/tables";

interface LinkedPage {
  path: string;
  /** A clause for the gate's messages. */
  reason: string;
  required: boolean;
}

function pages(reason: string, paths: string[], required = true): LinkedPage[] {
  return paths.map((path) => ({ path, reason, required }));
}

/**
 * The pages that the API sends people to. The gate holds deploys to this list, since a letter that
 * has been sent cannot be changed.
 */
export const LINKED_PAGES: LinkedPage[] = [
  ...pages("online payments return to it", ["/payment/:id"]),
  ...pages("mail sends shoppers to it", [
    "/order-tracking",
    "/review/:token",
    "/newsletter/confirm",
    "/newsletter/unsubscribe",
  ]),
  ...pages("mail sends the owners to it", ["/admin", "/admin/orders/:id", "/admin/inbox"]),
  ...pages("a new shop sends its owner to it", ["/admin/setup"]),
  ...pages("the product feeds link to it", ["/:name/:sku"]),
  ...pages(
    "the sitemap lists it",
    [...SITEMAP_PAGES, "/home/:menu", "/pages/:slug", "/home/:section/:id"],
    false,
  ),
  ...pages("links to a former shop lead to it", ["/cart", "/wishlist"], false),
];

/** For the gate. The spec's addresses are the catalogue's routes already. */
export async function menuPages(db: Database): Promise<{ path: string; outcome: string }[]> {
  return (await readMenus(db))
    .filter(({ path, coveredBy }) => !coveredBy && !SPEC_MENUS.some((one) => one.path === path))
    .map(({ name, slug, path }) => ({
      path,
      outcome: `the owner's menu ${name} moves to ${menuPath(slug, true)}`,
    }));
}
