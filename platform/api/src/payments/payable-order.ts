import type { ApiContext } from "../kernel/context";
import { notFound, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { awaitsPayment } from "../orders/order-rules";
import type { Order } from "../orders/tables";
import { heldUntil } from "./timing";

export async function readOrder(db: Database, publicId: string): Promise<Order> {
  const order = await db
    .selectFrom("orders")
    .selectAll()
    .where("publicId", "=", publicId)
    .executeTakeFirst();
  if (!order) throw notFound("This order");
  return order;
}

export function assertOpen(order: Order): void {
  if (awaitsPayment(order)) return;
  if (order.status === "Cancelled") throw new Refusal("cancelled", "This order was cancelled.");
  if (order.paid > 0) throw new Refusal("already-paid", "This order is already paid.");
  if (order.refunded > 0) throw new Refusal("not-payable", "This order was refunded.");
  throw new Refusal("not-payable", "This order takes no online payment.");
}

export function assertPayable(context: ApiContext, order: Order, provider: string): void {
  assertOpen(order);
  if (order.paymentMethod !== provider) {
    throw new Refusal("not-payable", "This order was placed with another payment method.");
  }
  if (order.isTest) throw new Refusal("not-payable", "A preview's test order takes no real money.");
  if (context.now() >= heldUntil(order, context.settings)) {
    throw new Refusal("expired", "The time to pay for this order has run out.");
  }
}

export function paymentBusy(): Refusal {
  return new Refusal("payment-busy", "A payment for this order is being processed.");
}
