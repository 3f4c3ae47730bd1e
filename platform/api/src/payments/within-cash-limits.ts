import type { Locale } from "poshak/shared/contracts/locale";
import type { Poisha } from "poshak/shared/contracts/money";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";
import { findCashExcess, limitsInForce } from "../orders/cash-excess";
import { tooLargeForCash } from "./limit-refusals";

interface CashOrder {
  total: Poisha;
  lines: { sizeId: number; quantity: number }[];
  locale: Locale;
  /** The size of each line of the request, if there is one to point at. */
  lineSizeIds?: number[];
}

export async function assertWithinCashLimits(
  db: Database,
  settings: ApiSettings,
  order: CashOrder,
): Promise<void> {
  const limits = await limitsInForce(db, settings);
  const excess = limits && findCashExcess(limits, order);
  if (excess) throw await tooLargeForCash(db, settings, excess, order);
}
