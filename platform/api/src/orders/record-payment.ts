import { refundDue } from "@poshak/admin-contracts/order-balance";
import type { PaymentKind } from "@poshak/admin-contracts/order-terms";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { flagOrder } from "./flag-order";
import { feeEntry } from "./gateway-fees";
import { enter, type NewEntry } from "./ledger";
import { moneyText } from "./money-text";
import { isUnfunded } from "./order-rules";
import { type OrderPatch, saveOrder } from "./save-order";
import type { Order } from "./tables";

export interface Payment {
  kind: PaymentKind;
  method: string;
  /** Positive, also for a refund. */
  amount: Poisha;
  reference: string | null;
  /** The reference, unless it is being used again after a reversal. */
  claim?: string | null;
  /** What the gateway kept of an online payment, if it has said. */
  fee?: Poisha | undefined;
  /** What a courier kept of its cash. */
  courierFees?: NewEntry[] | undefined;
}

const WORDING: Record<PaymentKind, string> = {
  advance: "Recorded an advance of",
  cash: "Recorded the collection of",
  online: "Received an online payment of",
  refund: "Refunded",
};

const ALL_REFUNDED =
  "Its payment was refunded in full. Cancel it, unless the customer has agreed to pay cash.";

/**
 * Records money that has moved, on a locked order. A reference that is already recorded changes
 * nothing and gives undefined. Money is never turned away: if it is late or too much, staff are told.
 */
export async function recordPayment(
  trx: Database,
  order: Order,
  payment: Payment,
  by: By,
  patch: OrderPatch = {},
): Promise<Order | undefined> {
  const { kind, method, amount, reference, claim = reference, fee } = payment;
  const entry = { kind, method, reference, claim, amount: kind === "refund" ? -amount : amount };
  if ((await enter(trx, order, [entry], by)) === 0) return undefined;
  if (fee !== undefined) await enter(trx, order, [feeEntry(entry, fee)], by);
  await enter(trx, order, payment.courierFees ?? [], by);

  const how = reference ? `${method}, ${reference}` : method;
  const text = `${WORDING[kind]} ${moneyText(amount)} (${how}).`;
  const saved = await saveOrder(trx, order, { ...patch, text }, by);
  if (kind === "refund" && isUnfunded(saved)) return flagOrder(trx, saved, ALL_REFUNDED, by);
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
