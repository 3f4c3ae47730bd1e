import * as z from "zod/mini";
import type { Locale } from "../contracts/locale";
import type { ListOptions, ListSource } from "../contracts/product-list";
import { SPEC_COMING_SOON } from "../contracts/spec-menus";
import type { Api, ApiRequest } from "../contracts/transport";
import {
  categorySchema,
  listProductSchema,
  menuSchema,
  panelProductSchema,
  productDetailSchema,
} from "../core-calls/catalog";
import { call, callOrNull, callWithHeaders } from "./call";
import { nameIn, toCard, toProduct, toTile } from "./catalog-from-wire";
import type { Category, Menu, Page, Product, ProductCard, ProductTile } from "./catalog-model";

/** A loader's arguments will do. */
export interface CatalogReader {
  api: Api;
  locale: Locale;
}

/** A tile shows no count. Asking for none on the server lets a cached page outlive an order. */
export const STOCK = typeof window === "undefined" ? "flag" : undefined;

export async function fetchMenus({ api }: Pick<CatalogReader, "api">): Promise<Menu[]> {
  const menus = await call(api, { path: "/api/Master/GetMenus" }, z.array(menuSchema));
  return menus.map((menu) => ({
    id: menu.MENU_ID,
    name: menu.MENU_NAME,
    comingSoon: menu.comingSoon ?? menu.MENU_NAME.toUpperCase() === SPEC_COMING_SOON,
    nameBn: menu.nameBn,
    path: menu.path,
    slugs: menu.slugs,
  }));
}

export async function fetchCategories(
  { api, locale }: CatalogReader,
  menu: string,
): Promise<Category[]> {
  const request = { path: "/api/Master/GetCategoryByMenu", query: { menu } };
  const categories = await call(api, request, z.array(categorySchema));
  return categories.map((category) => ({
    id: category.CATEGORYID,
    name: nameIn(locale, category.CATEGORY_NAME, category.nameBn),
  }));
}

/** A page of a category's products, for the slide-out panel. */
export async function fetchPanelProducts(
  { api, locale }: CatalogReader,
  categoryId: number,
  paging: Pick<ListOptions, "page" | "pageSize">,
): Promise<Page<ProductCard>> {
  const request = { path: "/api/Product/GetProductbyCategory", query: { categoryId } };
  const page = await fetchPage(api, request, paging, panelProductSchema);
  return { ...page, items: page.items.map((item) => toCard(item, locale)) };
}

/** A backend with only the core calls ignores filters and sorting. */
export async function fetchTiles(
  { api, locale }: CatalogReader,
  source: ListSource & { userId?: string },
  options: ListOptions = {},
): Promise<Page<ProductTile>> {
  const query = { ...source, ...options, category: options.category?.map(String), stock: STOCK };
  const page = await fetchPage(api, { path: listPath(source), query }, options, listProductSchema);
  return { ...page, items: page.items.map((item) => toTile(item, locale)) };
}

/** Also finds a product by a former SKU or the SKU of one of its sizes. */
export async function fetchProduct(
  { api, locale }: CatalogReader,
  sku: string,
): Promise<Product | null> {
  const request = { path: "/api/Product/GetProductbycodeName", query: { sku } };
  const product = await callOrNull(api, request, productDetailSchema);
  return product && toProduct(product, locale);
}

function listPath(source: ListSource): string {
  if ("menu" in source) return "/api/Product/GetProductbyMenu";
  if ("categoryId" in source) return "/api/Product/GetProductByCategoryId";
  if ("sectionId" in source) return "/api/Product/GetSectionProducts";
  return "/api/Product/GetProductBySearchParam";
}

/** A backend that sends no total has sent the whole list, so the page is cut here. */
async function fetchPage<Schema extends z.ZodMiniType>(
  api: Api,
  { path, query }: ApiRequest,
  { page, pageSize }: ListOptions,
  schema: Schema,
): Promise<Page<z.infer<Schema>>> {
  const request = { path, query: { ...query, page, pageSize } };
  const { body, headers } = await callWithHeaders(api, request, z.array(schema));
  const total = Number(headers["x-total-count"]);
  if (Number.isInteger(total)) return { items: body, total };
  const size = pageSize ?? body.length;
  const start = ((page ?? 1) - 1) * size;
  return { items: body.slice(start, start + size), total: body.length };
}
