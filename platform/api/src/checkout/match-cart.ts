import { lockStock } from "../catalog/stock/lock-stock";
import { onlyLeft } from "../catalog/stock/move-stock";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { NewLine } from "../orders/order-lines";
import { matchSizes } from "./match-sizes";
import type { CartItem } from "./order-form";

export interface MatchedCart {
  lines: NewLine[];
  /** The size of each item that was asked for. Several may mean the same one. */
  lineSizeIds: number[];
  /** What staff must check before the order ships. */
  doubts: string[];
}

/**
 * The cart at the catalogue's prices, one line for each size, with their stock locked. Refuses,
 * naming every line at fault, if anything is gone, short, or not at the price the shopper saw.
 */
export async function matchCart(
  trx: Database,
  now: number,
  items: CartItem[],
): Promise<MatchedCart> {
  if (items.length === 0) throw new Refusal("empty-order", "Please Select Product");
  const matches = await matchSizes(trx, now, items);
  const sizeIds = matches.flatMap(({ size }) => size?.sizeId ?? []);
  const stock = await lockStock(trx, sizeIds);

  const lines = new Map<number, NewLine>();
  const faults: { code: string; line: number; message: string }[] = [];
  for (const [line, item] of items.entries()) {
    const size = matches[line]?.size;
    if (!size) {
      faults.push({ code: "unavailable", line, message: "This item is no longer available." });
      continue;
    }
    const quantity = item.quantity + (lines.get(size.sizeId)?.quantity ?? 0);
    const available = stock.get(size.sizeId) ?? 0;
    lines.set(size.sizeId, { ...size, quantity });
    if (quantity > available) {
      faults.push({ code: "out-of-stock", line, message: onlyLeft(available) });
    } else if (item.unitPrice !== undefined && item.unitPrice !== size.unitPrice) {
      faults.push({ code: "price-changed", line, message: "The price of this item has changed." });
    }
  }

  const [first] = faults;
  const doubts = matches.flatMap(({ doubt }) => doubt ?? []);
  if (!first) return { lines: [...lines.values()], lineSizeIds: sizeIds, doubts };
  const problems = faults.map(({ line, message }) => ({ line, message }));
  throw new Refusal(first.code, first.message, { problems });
}
