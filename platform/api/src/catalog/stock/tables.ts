import type { Generated } from "kysely";

/** `removed` sets aside the pieces of a size that is no longer offered, and `restored` brings them back. */
export type StockReason =
  | "import"
  | "adjustment"
  | "sale"
  | "order-edit"
  | "cancel"
  | "return"
  | "removed"
  | "restored"
  | "correction";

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
