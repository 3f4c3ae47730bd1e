import type { Poisha } from "poshak/shared/contracts/money";
import { refundDue } from "poshak/shared/contracts/order-balance";
import type { PaymentKind } from "poshak/shared/contracts/order-states";
import type { Database } from "../core/tables";
import { flagOrder } from "./flag-order";
import { moneyText } from "./money-text";
import { type By, saveOrder } from "./save-order";
import type { Order } from "./tables";

export interface Payment {
  kind: PaymentKind;
  method: string;
  /** Positive, also for a refund. */
  amount: Poisha;
  reference: string | null;
}

const WORDING: Record<PaymentKind, string> = {
  advance: "Recorded an advance of",
  cash: "Recorded the collection of",
  online: "Received an online payment of",
  refund: "Refunded",
};

/**
 * Records money that has moved, on a locked order. A reference that is already recorded changes
 * nothing and gives undefined. Money is never turned away: if it is late or too much, staff are told.
 */
export async function recordPayment(
  trx: Database,
  order: Order,
  payment: Payment,
  by: By,
): Promise<Order | undefined> {
  const { kind, method, amount, reference } = payment;
  const signed = kind === "refund" ? -amount : amount;
  const recorded = await trx
    .insertInto("orderPayments")
    .values({ orderId: order.id, kind, method, reference, amount: signed, at: by.at })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!recorded) return undefined;

  const how = reference ? `${method}, ${reference}` : method;
  const change = {
    paid: order.paid + signed,
    refunded: order.refunded + (kind === "refund" ? amount : 0),
    text: `${WORDING[kind]} ${moneyText(amount)} (${how}).`,
  };
  const saved = await saveOrder(trx, order, change, by);
  const concern = kind === "online" && concernAbout(saved);
  return concern ? flagOrder(trx, saved, concern, by) : saved;
}

function concernAbout(order: Order): string | undefined {
  if (order.status === "Cancelled") return "A payment arrived after the order was cancelled.";
  if (refundDue(order) > 0) return "More was paid than the order's total.";
  if (order.paymentMethod === "cod") {
    return "A cash order was paid online. Make sure that the courier does not collect it again.";
  }
  return undefined;
}
