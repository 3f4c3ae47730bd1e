import { type Demand, demandSchema, STOCK_ALERTS } from "@poshak/admin-contracts/stock-alerts";
import { adminCall } from "../kit/admin-call";

export function fetchDemand(query: { page?: number; productId?: number } = {}): Promise<Demand> {
  return adminCall({ path: STOCK_ALERTS, query }, demandSchema);
}
