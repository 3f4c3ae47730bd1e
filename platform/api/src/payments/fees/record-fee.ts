import type { Poisha } from "poshak/shared/contracts/money";
import { fieldRefusal, notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { feeEntry, feesOf } from "../../orders/gateway-fees";
import { enter, type NewEntry, readLedger, stands } from "../../orders/ledger";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { recordTouched } from "../../orders/record-touched";
import { saveOrder } from "../../orders/save-order";
import type { Order } from "../../orders/tables";

export interface PaymentAt {
  orderId: number;
  method: string;
  reference: string;
}

/** A provider's word comes once, and never over an owner's entry or reversal. */
export async function recordToldFee(
  trx: Database,
  payment: PaymentAt,
  fee: Poisha,
  by: By,
): Promise<void> {
  const order = await lockOrder(trx, { id: payment.orderId });
  if (!order || feesOf(payment, await readLedger(trx, order.id)).length > 0) return;
  const text = `Kept a fee of ${moneyText(fee)} (${payment.reference}).`;
  await save(trx, order, [feeEntry(payment, fee)], text, by);
}

/** Makes this the payment's fee, and reverses any other. The same amount again changes nothing. */
export async function setFee(
  trx: Database,
  { orderId, paymentId }: { orderId: number; paymentId: number },
  fee: Poisha,
  by: By,
): Promise<void> {
  const order = await lockOrder(trx, { id: orderId });
  const ledger = await readLedger(trx, orderId);
  const payment = ledger.find(({ id, kind }) => id === paymentId && kind === "online");
  if (!order || !payment || !stands(payment, ledger)) throw notFound("This payment");
  if (fee > payment.amount) {
    throw fieldRefusal("fee-too-large", "fee", "The fee is more than the payment.");
  }
  const former = feesOf(payment, ledger).find((entry) => stands(entry, ledger));
  if (former?.amount === 0 - fee) return;

  const undoing = former ? [{ ...feeEntry(payment, former.amount), reverses: former.id }] : [];
  const text = former
    ? `Changed the gateway's fee from ${moneyText(0 - former.amount)} to ${moneyText(fee)}.`
    : `Recorded a gateway's fee of ${moneyText(fee)}.`;
  await save(trx, order, [...undoing, feeEntry(payment, fee)], text, by);
}

async function save(
  trx: Database,
  order: Order,
  entries: NewEntry[],
  text: string,
  by: By,
): Promise<void> {
  await enter(trx, order, entries, by);
  await saveOrder(trx, order, { text }, { ...by, quietly: true });
  // A fee touches nothing that staff decide by, so a screen opened before it can still be saved.
  await recordTouched(trx, order, []);
}
