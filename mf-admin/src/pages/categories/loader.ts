import type { AdminMenu } from "@poshak/admin-contracts/groups";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchAdminMenus } from "../../products/calls";

export const loader: AdminLoader<{ menus: AdminMenu[] }> = adminLoader(async () => ({
  menus: await fetchAdminMenus(),
}));
