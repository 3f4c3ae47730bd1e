import { toCollect } from "poshak/shared/contracts/order-balance";
import type { ChangeOf } from "poshak/shared/contracts/order-changes";
import { Refusal } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { moneyText } from "../money-text";
import { recordPayment } from "../record-payment";
import type { By } from "../save-order";
import type { Order } from "../tables";

/** Money that staff say has moved. Unlike a provider's word, it is checked for slips. */
export async function recordTransfer(
  trx: Database,
  order: Order,
  { action: kind, method, ...given }: ChangeOf<"advance" | "cash" | "refund">,
  by: By,
): Promise<Order> {
  const most = kind === "refund" ? order.paid : toCollect(order);
  const amount = given.amount ?? most;
  if (amount > most) {
    const limit = kind === "refund" ? "has been paid" : "is left to collect";
    throw fieldRefusal("amount-too-large", "amount", `Only ${moneyText(most)} ${limit}.`);
  }
  const reference = given.reference?.toUpperCase() || null;
  const saved = await recordPayment(trx, order, { kind, method, amount, reference }, by);
  if (saved) return saved;
  throw fieldRefusal("reference-used", "reference", "This transaction id is already recorded.");
}

function fieldRefusal(code: string, field: string, message: string): Refusal {
  return new Refusal(code, message, { problems: [{ field, message }] });
}
