import { categorySchema, menuSchema } from "poshak/internal/core-calls/catalog";
import * as z from "zod/mini";
import { CATALOG } from "../../catalog/browsing/catalog-tags";
import { nameParameter } from "../../catalog/browsing/list-query";
import { offeredCategories, offeredMenus } from "../../catalog/browsing/offered-menus";
import type { Shelves } from "../../catalog/browsing/shelves";
import type { ApiApp } from "../../kernel/context";

export function menuCalls(app: ApiApp, { db, catalog, respond }: Shelves): void {
  app.get(
    "/api/Master/GetMenus",
    { schema: { summary: "The menus", response: { 200: z.array(menuSchema) } } },
    (_request, reply) =>
      respond(reply, async () => ({
        body: (await offeredMenus(db)).map((menu) => ({
          MENU_ID: menu.id,
          MENU_NAME: menu.name,
          comingSoon: menu.comingSoon,
          nameBn: menu.nameBn,
          path: menu.path,
          slugs: [menu.slug, ...menu.formerSlugs],
        })),
        tags: [CATALOG],
      })),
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
    ({ query }, reply) =>
      respond(reply, () => ({
        body: offeredCategories(catalog, query.menu).map((category) => ({
          CATEGORYID: category.id,
          CATEGORY_NAME: category.name,
          nameBn: category.nameBn,
        })),
        tags: [CATALOG],
      })),
  );
}
