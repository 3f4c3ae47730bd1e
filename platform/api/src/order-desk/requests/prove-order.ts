import type { ProvenOrder } from "poshak/shared/contracts/order-requests";
import { once } from "../../kernel/once";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { lockOrder } from "../../orders/lock-order";
import { readTrackingId } from "../../orders/order-ids";
import { proves } from "../../orders/private-link";
import type { Order } from "../../orders/tables";

export const SHOPPER = "Shopper";
const IF_REUSED = "An earlier try went through after all. Please look at the order again.";

export function findTracked(db: Database, typedId: string): Promise<Order | undefined> {
  const orders = db.selectFrom("orders").selectAll();
  return orders.where("trackingId", "=", readTrackingId(typedId)).executeTakeFirst();
}

export async function proveOrder(db: Database, { trackingId, proof }: ProvenOrder): Promise<Order> {
  const order = await findTracked(db, trackingId);
  if (order && proves(proof, order)) return order;
  throw new Refusal("not-proven", "This does not show that the order is yours.", { status: 403 });
}

/** Makes a shopper's change under the order's lock, once for its key. */
export async function asShopper(
  db: Database,
  { id }: Order,
  { key, essence }: { key: string | undefined; essence: unknown },
  change: (trx: Database, locked: Order) => Promise<void>,
): Promise<void> {
  const keyed = { scope: `shopper ${id}`, key, essence, ifReused: IF_REUSED };
  await db.transaction().execute((trx) =>
    once(trx, keyed, {
      async first(): Promise<{ id: number }> {
        const locked = await lockOrder(trx, { id });
        if (!locked) throw notFound("This order");
        await change(trx, locked);
        return { id };
      },
      repeat: async () => ({ id }),
    }),
  );
}

/** A preview runs code that is not live yet, and must have no effect outside it. */
export function assertNotPreviewing(order: Order, isPreview: boolean): void {
  if (isPreview && !order.isTest) {
    throw new Refusal("in-preview", "A real order cannot be changed from a preview.");
  }
}
