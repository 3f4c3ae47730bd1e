import type { Generated } from "kysely";

export interface SalesTables {
  /** A sale runs from `startsAt` until just before `endsAt`. */
  sales: { id: Generated<number>; name: string; percent: number; startsAt: number; endsAt: number };
  saleProducts: { saleId: number; productId: number };
  saleCategories: { saleId: number; categoryId: number };
}
