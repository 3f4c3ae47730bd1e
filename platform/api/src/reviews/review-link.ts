import { randomBytes } from "node:crypto";
import { localePrefix } from "poshak/shared/contracts/locale";
import type { ApiContext } from "../kernel/context";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { OrderDelivered } from "../orders/facts";
import { queueMail } from "../outbox/queue-mail";
import { reviewInvitation } from "./invitation-letter";

const reviewPath = (token: string): string => `/review/${token}`;

/**
 * Gives a just-delivered order its link, and mails it. The token owes nothing to the tracking id,
 * which is printed on the parcel.
 */
export async function inviteReview(trx: Database, { order, at }: OrderDelivered): Promise<void> {
  const links = trx.selectFrom("reviewLinks").select("token").where("orderId", "=", order.id);
  if (order.isTest || (await links.executeTakeFirst())) return;
  const token = randomBytes(16).toString("hex");
  await trx.insertInto("reviewLinks").values({ orderId: order.id, token }).execute();
  if (!order.email) return;
  await queueMail(trx, order.email, reviewInvitation(order, reviewPath(token)), at);
}

/** The link in its buyer's language, or null if the order has none. */
export async function reviewUrl(context: ApiContext, orderId: number): Promise<string | null> {
  const link = await context.db
    .selectFrom("reviewLinks")
    .innerJoin("orders", "orders.id", "reviewLinks.orderId")
    .select(["token", "locale"])
    .where("orderId", "=", orderId)
    .executeTakeFirst();
  return link ? context.publicUrl() + localePrefix(link.locale) + reviewPath(link.token) : null;
}

export async function orderIdOfToken(db: Database, token: string): Promise<number> {
  const { orderId } = await db
    .selectFrom("reviewLinks")
    .select("orderId")
    .where("token", "=", token)
    .executeTakeFirstOrThrow(() => notFound("This review link"));
  return orderId;
}
