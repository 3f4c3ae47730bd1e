import {
  type Sale,
  type SaleInput,
  type SaleRows,
  saleRowsSchema,
  saleSchema,
} from "poshak/shared/contracts/sales";
import { adminCall } from "../kit/admin-call";

const SALES_API = "/api/v1/admin/sales";

export function fetchSales(page: number): Promise<SaleRows> {
  return adminCall({ path: SALES_API, query: { page } }, saleRowsSchema);
}

export function fetchSale(id: number): Promise<Sale> {
  return adminCall({ path: `${SALES_API}/${id}` }, saleSchema);
}

export function addSale(body: SaleInput, headers: Record<string, string>): Promise<unknown> {
  return adminCall({ method: "POST", path: SALES_API, headers, body });
}

export function changeSale(id: number, body: SaleInput): Promise<unknown> {
  return adminCall({ method: "PUT", path: `${SALES_API}/${id}`, body });
}

export function deleteSale(id: number): Promise<unknown> {
  return adminCall({ method: "DELETE", path: `${SALES_API}/${id}` });
}
