import {
  facetsSchema,
  listProductSchema,
  panelProductSchema,
  productDetailSchema,
  type WireListProduct,
} from "poshak/shared/contracts/catalog";
import {
  type ListOptions,
  type ListSource,
  MAX_PICKED_PRODUCTS,
} from "poshak/shared/contracts/product-list";
import * as z from "zod/mini";
import type { ApiApp } from "../core/context";
import { Refusal } from "../core/refusal";
import { countFacets } from "./count-facets";
import { toListItem, toPanelItem } from "./list-items";
import { listProducts, type Shelves, selectProducts } from "./list-products";
import {
  filterParameters,
  idParameter,
  listParameters,
  nameParameter,
  repeated,
  searchParameter,
} from "./list-query";
import { productDetail } from "./product-detail";
import type { Answer, Respond } from "./reply-cache";

const tiles = { 200: z.array(listProductSchema) };
const byCategory = z.object({ categoryId: idParameter, ...listParameters });

const TILE_LISTS: [string, string, z.ZodMiniType<ListSource & ListOptions>][] = [
  ["GetProductByCategoryId", "A category's products", byCategory],
  ["GetProductbyMenu", "A menu's products", z.object({ menu: nameParameter, ...listParameters })],
  [
    "GetSectionProducts",
    "A home section's products",
    z.object({ sectionId: idParameter, userId: z.optional(z.string()), ...listParameters }),
  ],
  [
    "GetProductBySearchParam",
    "Search, best match first",
    z.object({ searchParam: searchParameter, ...listParameters }),
  ],
];

const facetsQuery = z.object({
  menu: z.optional(nameParameter),
  sectionId: z.optional(idParameter),
  searchParam: z.optional(z.string()),
  ...filterParameters,
});

export function productRoutes(app: ApiApp, shelves: Shelves, respond: Respond): void {
  const { db, catalog } = shelves;

  async function listTiles(query: ListSource & ListOptions): Promise<Answer<WireListProduct[]>> {
    const { entries, total } = listProducts(catalog, await selectProducts(shelves, query), query);
    return { body: entries.map((one) => toListItem(one.product, one.current, one.matched)), total };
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
        return { body: entries.map((one) => toPanelItem(one.product, one.current)), total };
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
      respond(reply, async () => ({ body: await productDetail(db, catalog, query.sku) })),
  );

  app.get(
    "/api/v1/products",
    {
      schema: {
        summary: "Particular products, in the order asked for; unknown ids are left out",
        querystring: z.object({ id: repeated(idParameter, MAX_PICKED_PRODUCTS) }),
        response: tiles,
      },
    },
    ({ query: { id = [] } }, reply) =>
      respond(reply, () => {
        const products = id.flatMap((productId) => catalog.products.get(productId) ?? []);
        return { body: products.map((one) => toListItem(one, catalog.priceOf(one), undefined)) };
      }),
  );

  app.get(
    "/api/v1/facets",
    {
      schema: {
        summary: "The filters that a menu, a section or a search offers, with counts",
        querystring: facetsQuery,
        response: { 200: facetsSchema },
      },
    },
    ({ query }, reply) =>
      respond(reply, async () => {
        const { products } = await selectProducts(shelves, sourceOf(query));
        return { body: countFacets(catalog, products, query) };
      }),
  );
}

function sourceOf({ menu, sectionId, searchParam }: z.infer<typeof facetsQuery>): ListSource {
  if (searchParam !== undefined) return { searchParam };
  if (sectionId !== undefined) return { sectionId };
  if (menu !== undefined) return { menu };
  throw new Refusal("invalid-input", "Give a menu, a sectionId or a searchParam.", { status: 400 });
}
