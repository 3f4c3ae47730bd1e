import type { Insertable } from "kysely";
import { toCollect } from "poshak/shared/contracts/order-balance";
import { precompiled } from "../core/precompiled";
import { Refusal } from "../core/refusal";
import type { Database, Tables } from "../core/tables";
import { queueOrderMail } from "../mail/queue-order-mail";
import { inviteReview } from "../reviews/review-link";
import type { Order } from "./tables";

/** Who made a change, and when. */
export interface By {
  /** A staff member's e-mail address, or a name such as "Shopper" or "Stripe". */
  actor: string;
  at: number;
}

export type OrderPatch = Partial<Omit<Order, "id" | "version" | "total">>;

/**
 * The only writer of an existing order, which must be locked. It keeps the total, Completed, the
 * version, the history, the mail and the review link in step with the change.
 */
export async function saveOrder(
  trx: Database,
  order: Order,
  { text, ...patch }: OrderPatch & { text: string },
  by: By,
): Promise<Order> {
  const changed = { ...order, ...patch };
  const total = totalOf(changed);
  const isDelivered = changed.status === "Delivered" || changed.status === "Completed";
  const settledStatus = toCollect({ ...changed, total }) === 0 ? "Completed" : "Delivered";
  const status = isDelivered ? settledStatus : changed.status;

  const outcome = status === changed.status ? "" : ` The order is now ${status}.`;
  await addToHistory(trx, order, text + outcome, by);
  const saved = await trx
    .updateTable("orders")
    .set({ ...patch, total, status, version: order.version + 1 })
    .where("id", "=", order.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await queueOrderMail(trx, { before: order, after: saved }, by.at);
  const hasArrived = order.deliveredAt === null && saved.deliveredAt !== null;
  if (hasArrived) await inviteReview(trx, saved, by.at);
  return saved;
}

const insertEvent = precompiled((db, event: Insertable<Tables["orderEvents"]>) =>
  db.insertInto("orderEvents").values(event),
);

export async function addToHistory(
  trx: Database,
  order: Order,
  text: string,
  { actor, at }: By,
): Promise<void> {
  await insertEvent(trx, { orderId: order.id, text, actor, at });
}

export function totalOf(order: Pick<Order, "subtotal" | "discount" | "deliveryCharge">): number {
  const total = order.subtotal - order.discount + order.deliveryCharge;
  if (total >= 0) return total;
  const message = "The discount is more than the order is worth.";
  throw new Refusal("discount-too-large", message, { problems: [{ field: "discount", message }] });
}
