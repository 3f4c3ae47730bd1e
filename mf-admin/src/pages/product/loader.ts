import type { AdminMenu, AdminSection } from "@poshak/admin-contracts/groups";
import type { AdminProduct } from "@poshak/admin-contracts/products";
import { type AdminLoader, adminLoader, idParam } from "../../kit/admin-loader";
import { fetchAdminMenus, fetchAdminProduct, fetchAdminSections } from "../../products/calls";

interface ProductData {
  /** Null while adding one. */
  product: AdminProduct | null;
  /** What a new product starts as a copy of. */
  original: AdminProduct | null;
  menus: AdminMenu[];
  sections: AdminSection[];
}

export const loader: AdminLoader<ProductData> = adminLoader(async (args) => {
  const originalId = Number(args.query.get("copy"));
  const [product, original, menus, sections] = await Promise.all([
    args.params.id ? fetchAdminProduct(idParam(args)) : null,
    originalId ? fetchAdminProduct(originalId) : null,
    fetchAdminMenus(),
    fetchAdminSections(),
  ]);
  return { product, original, menus, sections };
});
