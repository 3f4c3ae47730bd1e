import type { ProvenOrder } from "poshak/shared/contracts/order-requests";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { readTrackingId } from "./order-ids";
import { proves } from "./private-link";
import type { Order } from "./tables";

export function findTracked(db: Database, typedId: string): Promise<Order | undefined> {
  const orders = db.selectFrom("orders").selectAll();
  return orders.where("trackingId", "=", readTrackingId(typedId)).executeTakeFirst();
}

/** The tracking id is printed on the parcel, so every change by a shopper takes a proof too. */
export async function proveOrder(db: Database, { trackingId, proof }: ProvenOrder): Promise<Order> {
  const order = await findTracked(db, trackingId);
  if (order && proves(proof, order)) return order;
  throw new Refusal("not-proven", "This does not show that the order is yours.", { status: 403 });
}

/** A preview runs code that is not live yet, and must have no effect outside it. */
export function assertNotPreviewing(order: Order, isPreview: boolean): void {
  if (isPreview && !order.isTest) {
    throw new Refusal("in-preview", "A real order cannot be changed from a preview.");
  }
}
