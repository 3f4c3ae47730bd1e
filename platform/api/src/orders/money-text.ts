import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";

/** An amount as an order's history and refusals give it. */
export function moneyText(amount: Poisha): string {
  return formatMoney(amount, "en");
}
