import type { SaleRows } from "@poshak/admin-contracts/sales";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchSales } from "../../sales/calls";

export const loader: AdminLoader<{ sales: SaleRows }> = adminLoader(async ({ query }) => ({
  sales: await fetchSales(pageNumber(query)),
}));
