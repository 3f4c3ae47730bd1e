import type { AdminMenu } from "@poshak/admin-contracts/groups";
import type { Sale } from "@poshak/admin-contracts/sales";
import { type AdminLoader, adminLoader, idParam } from "../../kit/admin-loader";
import { fetchAdminMenus } from "../../products/calls";
import { fetchSale } from "../../sales/calls";

export const loader: AdminLoader<{ sale: Sale | null; menus: AdminMenu[] }> = adminLoader(
  async (args) => {
    const [sale, menus] = await Promise.all([
      args.params.id ? fetchSale(idParam(args)) : null,
      fetchAdminMenus(),
    ]);
    return { sale, menus };
  },
);
