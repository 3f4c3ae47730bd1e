import { toPoisha } from "poshak/shared/contracts/money";
import type { AddOrder } from "poshak/shared/contracts/orders";
import { Refusal } from "../core/refusal";
import type { Database } from "../core/tables";
import { lockStock } from "../stock/lock-stock";
import { onlyLeft } from "../stock/move-stock";
import { findSizes } from "./find-sizes";
import type { NewLine } from "./order-lines";

/**
 * The cart at the catalogue's prices, one line for each size, with their stock locked. Refuses,
 * naming every line at fault, if anything is gone, short, or not at the price the shopper saw.
 */
export async function matchCart(
  trx: Database,
  now: number,
  items: AddOrder["OrderItems"],
): Promise<NewLine[]> {
  if (items.length === 0) throw new Refusal("empty-order", "Please Select Product");
  const colourIds = items.map((item) => item.VARIANT);
  const sizes = await findSizes(trx, now, "colourId", colourIds);
  const matches = items.map((item) =>
    sizes.find(
      (size) =>
        size.isAvailable &&
        size.productId === item.PRODUCT_ID &&
        size.colourId === item.VARIANT &&
        size.size === item.SIZE,
    ),
  );
  const sizeIds = matches.flatMap((size) => size?.sizeId ?? []);
  const stock = await lockStock(trx, sizeIds);

  const lines = new Map<number, NewLine>();
  const faults: { code: string; line: number; message: string }[] = [];
  for (const [line, item] of items.entries()) {
    const size = matches[line];
    if (!size) {
      faults.push({ code: "unavailable", line, message: "This item is no longer available." });
      continue;
    }
    const quantity = item.QUANTITY + (lines.get(size.sizeId)?.quantity ?? 0);
    const available = stock.get(size.sizeId) ?? 0;
    lines.set(size.sizeId, { ...size, quantity });
    if (quantity > available) {
      faults.push({ code: "out-of-stock", line, message: onlyLeft(available) });
    } else if (item.PRICE !== undefined && toPoisha(item.PRICE) !== size.unitPrice) {
      faults.push({ code: "price-changed", line, message: "The price of this item has changed." });
    }
  }

  const [first] = faults;
  if (!first) return [...lines.values()];
  const problems = faults.map(({ line, message }) => ({ line, message }));
  throw new Refusal(first.code, first.message, { problems });
}
