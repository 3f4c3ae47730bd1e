import type { Route } from "poshak/internal/federation/release";
import { fetchMenus } from "poshak/shared/api/catalog";
import {
  MENU_ROUTE,
  slugInPath,
  slugOfRoute,
  takesAnySlug,
} from "poshak/shared/contracts/menu-address";
import { goodsPath } from "poshak/shared/contracts/menus";
import type { Shop } from "poshak/shared/contracts/shop";
import { SPEC_MENUS } from "poshak/shared/contracts/spec-menus";
import type { Api } from "poshak/shared/contracts/transport";
import type { Remote } from "../screen/directory";

interface Visit {
  path: string;
  query: URLSearchParams;
  shop: Shop;
  api: Api;
}

export interface MenuPages {
  /** With a route of the menus' page at each slug, which the tab then knows like any other. */
  remotes: Remote[];
  moved?: { to: string; status: 301 | 302 };
}

/**
 * Slugs are the owner's, so no release lists them. Adding them here, rather than giving a remote
 * `/:slug`, leaves every other one-segment address to other teams' routes and to Page Not Found.
 */
export async function withMenuPages(all: Remote[], visit: Visit): Promise<MenuPages> {
  const { path, query, shop } = visit;
  const vacant = vacantGoodsPath(shop);
  // Without the route, a tab asks the server for that address too.
  const remotes = all.map((one) => ({
    ...one,
    routes: one.routes.filter((route) => route.path !== vacant),
  }));
  const routes = remotes.flatMap((remote) => remote.routes);
  const hasMenuPage = routes.some(isMenuRoute);
  const routed = new Set(routes.map((route) => slugOfRoute(route.path)));
  const isFree = (address: string): boolean => !routed.has(slugInPath(address));
  const links = (shop.menus ?? []).map((menu) => menu.path);
  const serving = (paths: string[]): MenuPages => ({
    remotes: withRoutes(remotes, [...new Set(paths)].filter(isOneSegment).filter(isFree)),
  });

  const slug = slugInPath(path);
  const isKnown = (hasMenuPage && links.includes(path)) || (isOneSegment(path) && !isFree(path));
  if (!slug || isKnown || !shop.menus) return serving(links);

  const menus = await fetchMenus(visit).catch(() => undefined);
  // While the API is down, the menus' page offers Retry, where a 404 would mislead crawlers.
  if (!menus && !routes.some((route) => takesAnySlug(route.path))) return serving([...links, path]);
  const menu = menus?.find((one) => one.slugs?.includes(slug));
  if (path === vacant && (menu?.path ?? path) === path) {
    return { remotes, moved: { to: withQuery(goodsPath(shop), query), status: 302 } };
  }
  if (!menu?.path) return serving(links);

  if (decodeURI(menu.path) !== decodeURI(path).replace(/\/$/, "")) {
    return { remotes, moved: { to: withQuery(menu.path, query), status: 301 } };
  }
  if (hasMenuPage) return serving([...links, menu.path]);
  // An older catalogue has no such page, but its search finds a menu's products by its name.
  const search = new URLSearchParams([["q", menu.name], ...query]);
  return { remotes, moved: { to: withQuery("/search", search), status: 302 } };
}

/** The address that older parts link to for the shop's goods, if those are all under other menus. */
function vacantGoodsPath(shop: Shop): string | undefined {
  const path = SPEC_MENUS[0]?.path ?? "";
  const isLinked = shop.menus?.some((menu) => slugInPath(menu.path) === slugInPath(path)) ?? true;
  return isLinked || goodsPath(shop) === "/" ? undefined : path;
}

const isMenuRoute = ({ path }: Pick<Route, "path">): boolean => path === MENU_ROUTE;
const isOneSegment = (path: string): boolean => /^\/[^/]+\/?$/.test(path);

function withRoutes(remotes: Remote[], paths: string[]): Remote[] {
  return remotes.map((remote) => {
    const route = remote.routes.find(isMenuRoute);
    const added = route ? paths.map((path) => ({ ...route, path: `/${slugInPath(path)}` })) : [];
    return { ...remote, routes: [...remote.routes, ...added] };
  });
}

function withQuery(path: string, query: URLSearchParams): string {
  return query.size > 0 ? `${path}?${query}` : path;
}
