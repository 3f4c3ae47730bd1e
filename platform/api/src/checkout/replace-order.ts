import { findSizes } from "../catalog/find-sizes";
import { lockStock } from "../catalog/stock/lock-stock";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { cancelOrder } from "../orders/cancel-order";
import { findUnpaidOrder } from "../orders/find-unpaid-order";
import { lockOrder } from "../orders/lock-order";
import { readLines } from "../orders/order-lines";
import { awaitsPayment } from "../orders/order-rules";
import { attemptsOf } from "../payments/attempts";
import { closeAttempts } from "../payments/leave-payment";
import type { PaymentContext } from "../payments/payment-context";
import type { CartItem } from "./order-form";

export interface Replaced {
  publicId: string;
  /** How many attempts to pay it are known to have taken nothing. Undefined while one is in doubt. */
  emptyAttempts: number | undefined;
}

/** Asks the providers about the order that is to be replaced, so call it outside a transaction. */
export async function stopPaying(context: PaymentContext, publicId: string): Promise<Replaced> {
  const order = await findUnpaidOrder(context.db, publicId);
  if (!order) return { publicId, emptyAttempts: undefined };
  const { length } = await attemptsOf(context.db, order.id);
  const isClear = (await closeAttempts(context, order.id)) === "closed";
  return { publicId, emptyAttempts: isClear ? length : undefined };
}

/**
 * Cancels the order in the transaction that places its successor. Its pieces and its coupon pass
 * straight from one to the other, and it stands if the successor is refused.
 */
export async function makeWay(
  trx: Database,
  { publicId, emptyAttempts }: Replaced,
  wanted: CartItem[],
  by: By,
): Promise<void> {
  const order = await lockOrder(trx, { publicId });
  if (!order || order.status === "Cancelled") return;
  if (!awaitsPayment(order)) {
    const message = "Your earlier order has gone ahead, so this one was not placed.";
    throw new Refusal("earlier-order-stands", message);
  }
  if ((await attemptsOf(trx, order.id)).length !== emptyAttempts) {
    throw new Refusal(
      "earlier-payment-unclear",
      "We cannot tell yet whether your earlier order was paid. Try again shortly, or cancel it first.",
    );
  }

  // The sizes of both orders are locked in one go, which keeps the locks in order of id.
  const colourIds = wanted.map((item) => item.colourId);
  const sizes = await findSizes(trx, by.at, "colourId", colourIds);
  const sizeIds = [...sizes, ...(await readLines(trx, order.id))].map(({ sizeId }) => sizeId);
  await lockStock(trx, sizeIds);
  await cancelOrder(trx, order, "The shopper replaced it with a new order.", by);
}
