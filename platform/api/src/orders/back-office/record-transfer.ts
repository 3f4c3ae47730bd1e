import { refundsUnderWay } from "poshak/shared/contracts/admin-payments";
import type { Poisha } from "poshak/shared/contracts/money";
import { toCollect } from "poshak/shared/contracts/order-balance";
import type { ChangeOf } from "poshak/shared/contracts/order-changes";
import { Refusal } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { onlinePayments } from "../../payments/refunds/online-payments";
import { moneyText } from "../money-text";
import { recordPayment } from "../record-payment";
import type { By } from "../save-order";
import type { Order } from "../tables";

interface Limit {
  most: Poisha;
  why: string;
}

/** Money that staff say has moved. Unlike a provider's word, it is checked for slips. */
export async function recordTransfer(
  trx: Database,
  order: Order,
  { action: kind, method, ...given }: ChangeOf<"advance" | "cash" | "refund">,
  by: By,
): Promise<Order> {
  const { most, why } = kind === "refund" ? await refundLimit(trx, order) : collectLimit(order);
  const amount = given.amount ?? most;
  if (amount > most) throw fieldRefusal("amount-too-large", "amount", why);
  const reference = given.reference?.toUpperCase() || null;
  const saved = await recordPayment(trx, order, { kind, method, amount, reference }, by);
  if (saved) return saved;
  throw fieldRefusal("reference-used", "reference", "This transaction id is already recorded.");
}

function collectLimit(order: Order): Limit {
  const most = toCollect(order);
  return { most, why: `Only ${moneyText(most)} is left to collect.` };
}

/** An online refund records itself when it completes, so it must not be recorded by hand too. */
async function refundLimit(trx: Database, { id, paid }: Order): Promise<Limit> {
  const underWay = refundsUnderWay(await onlinePayments(trx, id));
  const reserved = underWay > 0 ? `, and ${moneyText(underWay)} is being refunded online` : "";
  return { most: paid - underWay, why: `Only ${moneyText(paid)} has been paid${reserved}.` };
}

function fieldRefusal(code: string, field: string, message: string): Refusal {
  return new Refusal(code, message, { problems: [{ field, message }] });
}
