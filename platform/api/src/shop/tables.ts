import type { Locale } from "poshak/shared/contracts/locale";
import type { Policy } from "poshak/shared/contracts/policy";

export interface ShopTables {
  /** A row for each top-level key of the settings that has been set. */
  shopSettings: { key: string; json: string; demo: 0 | 1 };
  policyTexts: { policy: Policy; locale: Locale; text: string; updatedAt: number };
}
