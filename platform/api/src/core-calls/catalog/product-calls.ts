import {
  listProductSchema,
  panelProductSchema,
  productDetailSchema,
  type WireListProduct,
} from "poshak/internal/core-calls/catalog";
import {
  type ListOptions,
  type ListSource,
  MAX_PICKED_PRODUCTS,
} from "poshak/shared/contracts/product-list";
import * as z from "zod/mini";
import { AVAILABILITY, CATALOG, STOCK, stockOf } from "../../catalog/browsing/catalog-tags";
import {
  listProducts,
  pickProducts,
  selectProducts,
  tagsOfList,
} from "../../catalog/browsing/list-products";
import {
  idParameter,
  listParameters,
  nameParameter,
  repeated,
  searchParameter,
} from "../../catalog/browsing/list-query";
import { findOfferedProduct } from "../../catalog/browsing/offered-product";
import type { Answer } from "../../catalog/browsing/reply-cache";
import type { Shelves } from "../../catalog/browsing/shelves";
import type { ApiApp } from "../../kernel/context";
import { toListItem, toPanelItem, toUncountedItem } from "./list-items";
import { toProductDetail } from "./product-detail";

const tiles = { 200: z.array(listProductSchema) };
const byCategory = z.object({ categoryId: idParameter, ...listParameters });
/** With `stock=flag`, `stockQuantity` is 1 or 0, so an order that sells nothing out changes nothing. */
const tileParameters = { ...listParameters, stock: z.optional(z.enum(["count", "flag"])) };

type TileQuery = ListSource & ListOptions & { stock?: "count" | "flag" | undefined };

const TILE_LISTS: [string, string, z.ZodMiniType<TileQuery>][] = [
  ["GetProductByCategoryId", "A category's products", z.extend(byCategory, tileParameters)],
  ["GetProductbyMenu", "A menu's products", z.object({ menu: nameParameter, ...tileParameters })],
  [
    "GetSectionProducts",
    "A home section's products",
    z.object({ sectionId: idParameter, userId: z.optional(z.string()), ...tileParameters }),
  ],
  [
    "GetProductBySearchParam",
    "Search, best match first",
    z.object({ searchParam: searchParameter, ...tileParameters }),
  ],
];

export function productCalls(app: ApiApp, shelves: Shelves): void {
  const { catalog, respond } = shelves;

  async function listTiles(query: TileQuery): Promise<Answer<WireListProduct[]>> {
    const { entries, total } = listProducts(catalog, await selectProducts(shelves, query), query);
    const showsCounts = query.stock !== "flag";
    const body = entries.map(showsCounts ? toListItem : toUncountedItem);
    return { body, total, tags: tagsOfList(query, showsCounts) };
  }

  for (const [name, summary, querystring] of TILE_LISTS) {
    app.get(
      `/api/Product/${name}`,
      { schema: { summary, querystring, response: tiles } },
      ({ query }, reply) => respond(reply, () => listTiles(query)),
    );
  }

  app.get(
    "/api/Product/GetProductbyCategory",
    {
      schema: {
        summary: "A category's products, for the slide-out panel",
        querystring: byCategory,
        response: { 200: z.array(panelProductSchema) },
      },
    },
    ({ query }, reply) =>
      respond(reply, async () => {
        const selection = await selectProducts(shelves, query);
        const { entries, total } = listProducts(catalog, selection, query);
        return { body: entries.map(toPanelItem), total, tags: tagsOfList(query, true) };
      }),
  );

  app.get(
    "/api/Product/GetProductbycodeName",
    {
      schema: {
        summary: "A product by its own, a former or a size's SKU; null if unknown",
        querystring: z.object({ sku: z.string() }),
        response: { 200: z.nullable(productDetailSchema) },
      },
    },
    ({ query }, reply) =>
      respond(reply, async () => {
        const product = await findOfferedProduct(shelves, query.sku);
        if (!product) return { body: null, tags: [CATALOG] };
        return { body: toProductDetail(product), tags: [CATALOG, stockOf(product.id)] };
      }),
  );

  // These two are not core calls, but they answer in the same shape.
  app.get(
    "/api/v1/products/nearest",
    {
      schema: {
        summary: "The products nearest to a search, which need not match it",
        querystring: z.object({ searchParam: searchParameter }),
        response: tiles,
      },
    },
    ({ query }, reply) =>
      respond(reply, async () => {
        const nearest = await shelves.search.nearest(query.searchParam);
        return { body: listProducts(catalog, nearest, {}).entries.map(toListItem) };
      }),
  );

  app.get(
    "/api/v1/products",
    {
      schema: {
        summary: "Particular products, in the order asked for; unknown ids are left out",
        querystring: z.object({
          id: repeated(idParameter, MAX_PICKED_PRODUCTS),
          variantId: repeated(idParameter, MAX_PICKED_PRODUCTS),
          stock: tileParameters.stock,
        }),
        response: tiles,
      },
    },
    ({ query: { id = [], variantId = [], stock } }, reply) =>
      respond(reply, () => ({
        body: pickProducts(catalog, id, variantId).map(
          stock === "flag" ? toUncountedItem : toListItem,
        ),
        tags: [CATALOG, stock === "flag" ? AVAILABILITY : STOCK],
      })),
  );
}
