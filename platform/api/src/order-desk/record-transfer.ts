import { amountDue, shopperPaid, toCollect } from "@poshak/admin-contracts/order-balance";
import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import { cashExpected } from "@poshak/admin-contracts/parcel";
import { refundsUnderWay } from "@poshak/admin-contracts/payments";
import type { Poisha } from "poshak/shared/contracts/money";
import { fieldRefusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { enter, type NewEntry } from "../orders/ledger";
import { moneyText } from "../orders/money-text";
import { orderNumber } from "../orders/order-ids";
import { readParcels } from "../orders/parcels";
import { recordPayment } from "../orders/record-payment";
import { claimFor } from "../orders/reference-claim";
import type { Order } from "../orders/tables";
import { onlinePayments } from "../payments/refunds/online-payments";
import { meetClaims } from "../payments/send-money/follow-ledger";

type Transfer = ChangeOf<"advance" | "cash" | "refund">;

/** Money that staff say has moved. Unlike a provider's word, it is checked for slips. */
export async function recordTransfer(
  trx: Database,
  order: Order,
  transfer: Transfer,
  by: By,
): Promise<Order> {
  const { action: kind, method, ...given } = transfer;
  const { most, why } = await limitOf(trx, order, kind);
  const amount = given.amount ?? (await usualCash(trx, order));
  if (amount > most) throw fieldRefusal("amount-too-large", "amount", why);
  if (kind === "cash" && amount > order.withCourier) {
    // Whoever hands over more than they were known to hold has collected the rest too.
    await enter(trx, order, [{ kind: "collected", amount: amount - order.withCourier }], by);
  }

  const typed = { kind, method, amount, reference: given.reference?.toUpperCase() || null };
  const met = kind === "advance" ? await meetClaims(trx, order, typed, by) : undefined;
  const payment = { ...typed, reference: met?.reference ?? typed.reference };
  const { claim, holder } = await claimFor(trx, payment);
  const courierFees = feesIn(transfer);
  const saved = await recordPayment(trx, order, { ...payment, claim, courierFees }, by, met?.patch);
  if (saved) return saved;
  const where = holder ? `, on order ${orderNumber({ id: holder })}` : "";
  const message = `This transaction id is already recorded${where}. To move it, an owner must first reverse that entry.`;
  throw fieldRefusal("reference-used", "reference", message);
}

function feesIn(transfer: Transfer): NewEntry[] {
  if (transfer.action !== "cash") return [];
  const { deliveryFee, cashFee = 0 } = transfer;
  const onCash: NewEntry = { kind: "cash-fee", amount: -cashFee };
  if (deliveryFee === undefined) return [onCash];
  return [{ kind: "courier-fee", amount: 0 - deliveryFee }, onCash];
}

async function limitOf(
  trx: Database,
  order: Order,
  kind: Transfer["action"],
): Promise<{ most: Poisha; why: string }> {
  if (kind !== "refund") {
    const most = kind === "cash" ? toCollect(order) : amountDue(order);
    return { most, why: `Only ${moneyText(most)} is left to collect.` };
  }
  // An online refund records itself when it completes, so it must not be recorded by hand too.
  const underWay = refundsUnderWay(await onlinePayments(trx, order.id));
  const reserved = underWay > 0 ? `, and ${moneyText(underWay)} is being refunded online` : "";
  const paid = shopperPaid(order);
  return { most: paid - underWay, why: `Only ${moneyText(paid)} has been paid${reserved}.` };
}

/** It leaves out what a replacement has yet to collect, unless nothing else is owed. */
async function usualCash(trx: Database, order: Order): Promise<Poisha> {
  const parcels = await readParcels(trx, order.id);
  return cashExpected({ ...order, toCollect: toCollect(order), parcels }) || toCollect(order);
}
