import type { AdminMenu } from "@poshak/admin-contracts/groups";
import { type ProductRows, productQuerySchema } from "@poshak/admin-contracts/products";
import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchAdminMenus, findProducts } from "../../products/calls";

export const loader: AdminLoader<{ products: ProductRows; menus: AdminMenu[] }> = adminLoader(
  async ({ query }) => {
    const filters = productQuerySchema.safeParse(Object.fromEntries(query)).data;
    if (!filters) throw redirect("/admin/products");
    const [products, menus] = await Promise.all([findProducts(filters), fetchAdminMenus()]);
    return { products, menus };
  },
);
