import * as z from "zod/mini";
import { facetsSchema, sectionSchema } from "../contracts/catalog-extras";
import type { ListFilters, ListSource } from "../contracts/product-list";
import { sectionPath } from "../contracts/product-path";
import { listProductSchema, suggestionsSchema } from "../core-calls/catalog";
import { call } from "./call";
import { type CatalogReader, STOCK } from "./catalog";
import { nameIn, toTile } from "./catalog-from-wire";
import type { Facets, ProductTile, Section, Suggestions } from "./catalog-model";

/* Calls that a backend has only when `shop.features.extras` is set. */

export async function fetchFacets(
  { api, locale }: CatalogReader,
  source: ListSource,
  filters: ListFilters,
): Promise<Facets> {
  const query = { ...source, ...filters, category: filters.category?.map(String) };
  const facets = await call(api, { path: "/api/v1/facets", query }, facetsSchema);
  const categories = facets.categories.map(({ id, name, nameBn, menu, count }) => ({
    id,
    name: nameIn(locale, name, nameBn),
    menu,
    count,
  }));
  return { ...facets, categories };
}

/** What has most of a search's words. These are not matches, and must not be shown as such. */
export async function fetchNearestTiles(
  { api, locale }: CatalogReader,
  searchParam: string,
): Promise<ProductTile[]> {
  const request = { path: "/api/v1/products/nearest", query: { searchParam } };
  const items = await call(api, request, z.array(listProductSchema));
  return items.map((item) => toTile(item, locale));
}

export async function fetchSections({ api, locale }: CatalogReader): Promise<Section[]> {
  const sections = await call(api, { path: "/api/v1/sections" }, z.array(sectionSchema));
  return sections.map(({ id, name, nameBn }) => ({
    id,
    name: nameIn(locale, name, nameBn),
    path: sectionPath(name, id),
  }));
}

/** In the order given, each in its colour among `colourIds`. Unlisted products are left out. */
export async function fetchTilesById(
  { api, locale }: CatalogReader,
  ids: number[],
  colourIds: number[] = [],
): Promise<ProductTile[]> {
  const query = { id: ids.map(String), variantId: colourIds.map(String), stock: STOCK };
  const items = await call(api, { path: "/api/v1/products", query }, z.array(listProductSchema));
  return items.map((item) => toTile(item, locale));
}

/** What goes with these products, or with an order. Only if `shop.features.suggestions` is set. */
export async function fetchSuggestions(
  { api, locale }: CatalogReader,
  purchase: { ids: number[] } | { trackingId: string },
): Promise<Suggestions> {
  const query = "ids" in purchase ? { id: purchase.ids.map(String) } : purchase;
  const reply = await call(api, { path: "/api/v1/suggestions", query }, suggestionsSchema);
  return { goWith: reply.goWith, tiles: reply.products.map((item) => toTile(item, locale)) };
}
