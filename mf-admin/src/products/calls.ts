import {
  type AdminMenu,
  type AdminSection,
  adminMenusSchema,
  adminSectionsSchema,
} from "@poshak/admin-contracts/groups";
import {
  type AdminProduct,
  adminProductSchema,
  type ProductQuery,
  type ProductRows,
  productRowsSchema,
} from "@poshak/admin-contracts/products";
import { adminCall } from "../kit/admin-call";

export const PRODUCTS_API = "/api/v1/admin/products";

export function findProducts(query: Partial<ProductQuery>): Promise<ProductRows> {
  return adminCall({ path: PRODUCTS_API, query }, productRowsSchema);
}

export function fetchAdminProduct(id: number): Promise<AdminProduct> {
  return adminCall({ path: `${PRODUCTS_API}/${id}` }, adminProductSchema);
}

export function fetchAdminMenus(): Promise<AdminMenu[]> {
  return adminCall({ path: "/api/v1/admin/menus" }, adminMenusSchema);
}

export function fetchAdminSections(): Promise<AdminSection[]> {
  return adminCall({ path: "/api/v1/admin/sections" }, adminSectionsSchema);
}
