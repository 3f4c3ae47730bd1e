import * as z from "zod/mini";
import { facetsSchema, listProductSchema, sectionSchema } from "../contracts/catalog";
import type { ListFilters, ListSource } from "../contracts/product-list";
import { sectionPath } from "../contracts/product-path";
import { call } from "./call";
import type { CatalogReader } from "./catalog";
import { nameIn, toTile } from "./catalog-from-wire";
import type { Facets, ProductTile, Section } from "./catalog-model";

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

export async function fetchSections({ api, locale }: CatalogReader): Promise<Section[]> {
  const sections = await call(api, { path: "/api/v1/sections" }, z.array(sectionSchema));
  return sections.map(({ id, name, nameBn }) => ({
    id,
    name: nameIn(locale, name, nameBn),
    path: sectionPath(name, id),
  }));
}

/** In the order given. Products that the shop no longer lists are left out. */
export async function fetchTilesById(
  { api, locale }: CatalogReader,
  ids: number[],
): Promise<ProductTile[]> {
  const request = { path: "/api/v1/products", query: { id: ids.map(String) } };
  const items = await call(api, request, z.array(listProductSchema));
  return items.map((item) => toTile(item, locale));
}
