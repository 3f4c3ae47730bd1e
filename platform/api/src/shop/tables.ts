import type { CashLimits } from "@poshak/admin-contracts/safeguards";

export interface ShopTables {
  /** A row for each top-level key of the settings that has been set. */
  shopSettings: { key: string; json: string; demo: 0 | 1 };
  /** One row, or none until the owner of an upgraded shop has decided. */
  cashLimits: CashLimits & { id: number };
}
