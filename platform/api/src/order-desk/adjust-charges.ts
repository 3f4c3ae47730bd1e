import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import { chargesAfter, notCollected } from "@poshak/admin-contracts/order-charges";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { chargeOrder } from "../orders/charge-order";
import { describeChanges } from "../orders/describe-changes";
import { enter } from "../orders/ledger";
import { moneyText } from "../orders/money-text";
import { readLines } from "../orders/order-lines";
import { saveOrder } from "../orders/save-order";
import type { Order } from "../orders/tables";

/**
 * Changes the charges of an order that has shipped. While the courier has yet to pay, a lower total
 * means that less was collected at the door, unless staff say that the shopper paid in full.
 */
export async function adjustCharges(
  trx: Database,
  order: Order,
  change: ChangeOf<"adjust">,
  by: By,
): Promise<Order> {
  const { reason: note = "", paidInFull } = change;
  const lines = await readLines(trx, order.id);
  const charges = chargesAfter(order, lines, lines, change);
  await chargeOrder(trx, order, { ...charges, lines, note }, by);

  const short = paidInFull ? 0 : notCollected(order, charges);
  await enter(trx, order, [{ kind: "collected", amount: -short, note }], by);

  const sentences = [
    "Adjusted the charges.",
    note,
    ...describeChanges(order, charges),
    short > 0 && `The courier collected ${moneyText(short)} less.`,
  ];
  return saveOrder(trx, order, { text: sentences.filter(Boolean).join(" ") }, by);
}
