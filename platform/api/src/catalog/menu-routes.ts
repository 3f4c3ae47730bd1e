import {
  categorySchema,
  menuSchema,
  sectionSchema,
  type WireCategory,
} from "poshak/shared/contracts/catalog";
import * as z from "zod/mini";
import type { ApiApp } from "../core/context";
import { categoriesOf, type Shelves } from "./list-products";
import { nameParameter } from "./list-query";
import type { LiveCatalog } from "./live-catalog";
import type { Respond } from "./reply-cache";

export function menuRoutes(app: ApiApp, { db, catalog }: Shelves, respond: Respond): void {
  app.get(
    "/api/Master/GetMenus",
    { schema: { summary: "The menus", response: { 200: z.array(menuSchema) } } },
    async () => {
      const menus = await db.selectFrom("menus").selectAll().orderBy("position").execute();
      return menus.map((menu) => ({
        MENU_ID: menu.id,
        MENU_NAME: menu.name,
        comingSoon: menu.comingSoon === 1,
      }));
    },
  );

  app.get(
    "/api/Master/GetCategoryByMenu",
    {
      schema: {
        summary: "A menu's categories that have products",
        querystring: z.object({ menu: nameParameter }),
        response: { 200: z.array(categorySchema) },
      },
    },
    ({ query }, reply) => respond(reply, () => ({ body: stockedCategories(catalog, query.menu) })),
  );

  app.get(
    "/api/v1/sections",
    { schema: { summary: "The home sections", response: { 200: z.array(sectionSchema) } } },
    () => db.selectFrom("sections").select(["id", "name", "nameBn"]).orderBy("id").execute(),
  );
}

function stockedCategories(catalog: LiveCatalog, menu: string): WireCategory[] {
  const stocked = new Set([...catalog.products.values()].map((product) => product.categoryId));
  return categoriesOf(catalog, menu)
    .filter(({ id }) => stocked.has(id))
    .map(({ id, name, nameBn }) => ({ CATEGORYID: id, CATEGORY_NAME: name, nameBn }));
}
