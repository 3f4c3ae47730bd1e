import { type AdminSection, sectionProductsSchema } from "@poshak/admin-contracts/groups";
import type { ProductRow } from "@poshak/admin-contracts/products";
import { redirect } from "poshak/shared/page/loader";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, idParam } from "../../kit/admin-loader";
import { fetchAdminSections } from "../../products/calls";

export const loader: AdminLoader<{ section: AdminSection; products: ProductRow[] }> = adminLoader(
  async (args) => {
    const id = idParam(args);
    const [sections, products] = await Promise.all([
      fetchAdminSections(),
      adminCall({ path: `/api/v1/admin/sections/${id}/products` }, sectionProductsSchema),
    ]);
    const section = sections.find((known) => known.id === id);
    if (!section) throw redirect("/admin/not-found");
    return { section, products };
  },
);
