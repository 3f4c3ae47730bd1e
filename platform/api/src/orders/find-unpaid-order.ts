import type { Database } from "../kernel/tables";
import { awaitsPayment } from "./order-rules";
import type { Order } from "./tables";

/** The order with this `ORDER_ID`, if there is one and it still awaits its online payment. */
export async function findUnpaidOrder(
  db: Database,
  publicId: string | undefined,
): Promise<Order | undefined> {
  if (!publicId) return undefined;
  const orders = db.selectFrom("orders").selectAll();
  const order = await orders.where("publicId", "=", publicId).executeTakeFirst();
  return order && awaitsPayment(order) ? order : undefined;
}
