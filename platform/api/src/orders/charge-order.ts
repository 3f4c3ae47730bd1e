import type { Charges, Delivery } from "@poshak/admin-contracts/order-charges";
import type { Poisha } from "poshak/shared/contracts/money";
import { fieldRefusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { enter, type NewEntry } from "./ledger";
import { describeLine, type NewLine } from "./order-lines";
import type { Order, OrderLine } from "./tables";

/** Pieces added to an order or, if `quantity` is negative, taken off it before it ships. */
export function goodsEntry(
  line: NewLine & { exchange?: number },
  quantity: number = line.quantity,
): NewEntry {
  const { sizeId, exchange = 0 } = line;
  const unitCost = quantity < 0 ? (line.unitCost ?? null) : null;
  const note = describeLine(line, Math.abs(quantity));
  const amount = quantity * line.unitPrice;
  return { kind: "goods", amount, quantity, sizeId, exchange, unitCost, note };
}

/** The entries that take the discount and the delivery charge from one standing to another. */
export function chargeEntries(from: Delivery & { discount: Poisha }, to: Charges): NewEntry[] {
  if (to.discount > to.subtotal + to.deliveryCharge) {
    const message = "The discount is more than the order is worth.";
    throw fieldRefusal("discount-too-large", "discount", message);
  }
  const onDelivery = to.deliveryDiscount - from.deliveryDiscount;
  return [
    { kind: "discount", amount: from.discount - to.discount + onDelivery },
    { kind: "delivery", amount: to.deliveryCharge - from.deliveryCharge },
    { kind: "delivery-discount", amount: -onDelivery },
  ];
}

/** Enters new charges on a locked order, and gives each of its lines its share of the discount. */
export async function chargeOrder(
  trx: Database,
  order: Order,
  { lines, note = "", ...charges }: Charges & { lines: OrderLine[]; note?: string },
  by: By,
): Promise<void> {
  const entries = chargeEntries(order, charges).map((entry) => ({ ...entry, note }));
  await enter(trx, order, entries, by);
  await saveShares(trx, lines, charges.shares);
}

export async function saveShares(
  trx: Database,
  lines: OrderLine[],
  shares: Poisha[],
): Promise<void> {
  for (const [index, line] of lines.entries()) {
    const discount = shares[index];
    if (discount === line.discount) continue;
    await trx.updateTable("orderLines").set({ discount }).where("id", "=", line.id).execute();
  }
}
