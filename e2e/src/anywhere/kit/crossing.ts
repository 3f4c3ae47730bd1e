import type { TestDetails } from "@playwright/test";
import { SPEC_MENUS } from "poshak/shared/contracts/spec-menus";
import { shapeOf } from "./routes";

/** Every release of the listing page has the spec's addresses, whatever menus the shop has. */
const LISTING_ROUTE = SPEC_MENUS[0]?.path;

/** Each page's route, and the part that draws it, followed by those that fill its slots. */
const PAGES = {
  home: { route: undefined, parts: ["mf-catalog", "mf-content"] },
  listing: { route: LISTING_ROUTE, parts: ["mf-catalog"] },
  section: { route: "/home/:homeCategory/:id", parts: ["mf-catalog"] },
  search: { route: "/search", parts: ["mf-catalog"] },
  product: { route: "/:productName/:skuCode", parts: ["mf-catalog"] },
  wishlist: { route: "/wishlist", parts: ["mf-catalog"] },
  cart: { route: "/cart", parts: ["mf-cart-checkout", "mf-catalog"] },
  checkout: { route: "/checkout", parts: ["mf-cart-checkout"] },
  confirmation: { route: "/order-success/:id", parts: ["mf-orders", "mf-catalog"] },
  tracking: { route: "/order-tracking", parts: ["mf-orders", "mf-catalog"] },
  policy: { route: "/return-refund", parts: ["mf-content"] },
  contact: { route: "/contact-us", parts: ["mf-content"] },
  help: { route: "/help", parts: ["mf-content"] },
  admin: { route: "/admin/sign-in", parts: ["mf-admin"] },
} as const;

export type PageName = keyof typeof PAGES;

/** The type of the annotations that name the routes which a journey cannot do without. */
export const NEEDS_ROUTE = "needs route";

/** Tags a journey with the parts behind these pages. It is skipped in a shop that lacks one of them. */
export function crossing(...pages: PageName[]): TestDetails {
  const routes = pages.flatMap((page) => PAGES[page].route ?? []);
  return {
    tag: tagsOf(pages),
    annotation: routes.map((description) => ({ type: NEEDS_ROUTE, description })),
  };
}

/** For a journey that is run for any part, a new team's too, and that no missing page excuses. */
export function forEveryPart(...pages: PageName[]): TestDetails {
  return { tag: [...tagsOf(pages), "@every-part"] };
}

/** The parts that first had these routes. Their journeys cross whichever part has taken one over. */
export function firstOwnersOf(routes: string[]): string[] {
  const shapes = routes.map(shapeOf);
  return Object.values(PAGES).flatMap(({ route, parts: [owner] }) =>
    route && shapes.includes(shapeOf(route)) ? owner : [],
  );
}

function tagsOf(pages: PageName[]): string[] {
  const parts = new Set(pages.flatMap((page) => PAGES[page].parts));
  return ["anywhere", "shell", ...parts].map((name) => `@${name}`);
}
