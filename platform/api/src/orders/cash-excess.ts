import type { CashLimits } from "@poshak/admin-contracts/safeguards";
import type { Poisha } from "poshak/shared/contracts/money";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";
import { readCashLimits } from "../shop/cash-limits";

/** The limit that an order breaks. */
export type CashExcess = { pieces: number; sizeIds: number[] } | { total: Poisha };

/** Undefined if they are lifted, or the owner of an upgraded shop has yet to decide. */
export async function limitsInForce(
  db: Database,
  settings: ApiSettings,
): Promise<CashLimits | undefined> {
  return settings.RATE_LIMIT === "on" ? readCashLimits(db) : undefined;
}

/** Undefined if a shopper may pay for the order in cash. `lines` has each size once. */
export function findCashExcess(
  { pieces, total }: CashLimits,
  order: { total: Poisha; lines: { sizeId: number; quantity: number }[] },
): CashExcess | undefined {
  if (pieces !== null) {
    const over = order.lines.filter(({ quantity }) => quantity > pieces);
    if (over.length > 0) return { pieces, sizeIds: over.map(({ sizeId }) => sizeId) };
  }
  return total !== null && order.total > total ? { total } : undefined;
}
