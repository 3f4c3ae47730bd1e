import {
  type Sale,
  type SaleRows,
  saleRowsSchema,
  saleSchema,
} from "@poshak/admin-contracts/sales";
import { adminCall } from "../kit/admin-call";

export const SALES_API = "/api/v1/admin/sales";

export function fetchSales(page: number): Promise<SaleRows> {
  return adminCall({ path: SALES_API, query: { page } }, saleRowsSchema);
}

export function fetchSale(id: number): Promise<Sale> {
  return adminCall({ path: `${SALES_API}/${id}` }, saleSchema);
}

export function deleteSale(id: number): Promise<unknown> {
  return adminCall({ method: "DELETE", path: `${SALES_API}/${id}` });
}
