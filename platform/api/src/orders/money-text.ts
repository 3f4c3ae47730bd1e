import { type Poisha, toTaka } from "poshak/shared/contracts/money";

/** An amount as the order's history and refusals give it. */
export function moneyText(amount: Poisha): string {
  return `Tk ${toTaka(amount).toFixed(2).replace(/\.00$/, "")}`;
}
