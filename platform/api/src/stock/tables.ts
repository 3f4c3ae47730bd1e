import type { Generated } from "kysely";

export type StockReason = "import" | "adjustment" | "sale" | "order-edit" | "cancel" | "return";

export interface StockTables {
  /** The ledger: for every size, `quantity` sums to its stock. Rows are only ever added. */
  stockMovements: {
    id: Generated<number>;
    sizeId: number;
    /** Negative when stock leaves. */
    quantity: number;
    reason: StockReason;
    orderId: number | null;
    actor: string | null;
    at: number;
  };
}
