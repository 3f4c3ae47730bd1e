import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { Database } from "../kernel/tables";
import type { OrderChanged } from "../orders/facts";
import type { Order } from "../orders/tables";
import { type Ration, settleHeldMail } from "../outbox/queue-mail";

const topicOf = (order: Order): string => `order ${order.id}`;

/** Until staff confirm an order or money comes for it, anyone may have made it up. */
const isUnproven = (order: Order): boolean =>
  order.source === "web" && order.status === "Pending" && shopperPaid(order) === 0;

/** Undefined for news of an order that is known to be real, which is always sent. */
export async function rationFor(
  trx: Database,
  to: "shopper" | "owners",
  { before, after }: OrderChanged,
): Promise<Ration | undefined> {
  if (!isUnproven(after.status === "Cancelled" && before ? before : after)) return undefined;
  if (to === "owners") return { allowance: "order notice" };
  const allowance = (await isCustomer(trx, after)) ? "customer's order" : "stranger's order";
  return { allowance, topic: topicOf(after) };
}

/** Whether the change shows an order to be real whose shopper has had mail held back. */
export async function isOwedMail(trx: Database, { before, after }: OrderChanged): Promise<boolean> {
  const isProved = before && isUnproven(before) && !isUnproven(after);
  if (!isProved || after.status === "Cancelled") return false;
  return (await settleHeldMail(trx, topicOf(after))).length > 0;
}

/** A stranger who knows only the e-mail address cannot use up the share of its owner. */
async function isCustomer(trx: Database, { phone, email }: Order): Promise<boolean> {
  const earlier = await trx
    .selectFrom("orders")
    .select("id")
    .where((eb) => eb.and({ phone, email }))
    .where("status", "in", ["Processing", "Shipped", "Delivered", "Completed"])
    .limit(1)
    .executeTakeFirst();
  return earlier !== undefined;
}
