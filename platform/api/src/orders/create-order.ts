import { createHash, randomUUID } from "node:crypto";
import { isPostgres } from "@poshak/storage/database";
import { type Insertable, sql } from "kysely";
import { normalisePhone } from "poshak/shared/contracts/phone";
import { precompiled } from "../core/precompiled";
import { Refusal } from "../core/refusal";
import type { Database, Tables } from "../core/tables";
import { queueOrderMail } from "../mail/queue-order-mail";
import { moveStock } from "../stock/move-stock";
import type { Recipient } from "./check-recipient";
import { newTrackingId } from "./order-ids";
import { addLines, type NewLine, subtotalOf } from "./order-lines";
import { addToHistory, type By, totalOf } from "./save-order";
import type { Order } from "./tables";

export type Attempt = Pick<Order, "idempotencyKey" | "fingerprint">;

type Terms = Pick<
  Order,
  "source" | "isTest" | "locale" | "paymentMethod" | "couponCode" | "discount" | "deliveryCharge"
>;

const selectByKey = precompiled((db, { key }: { key: string }) =>
  db.selectFrom("orders").selectAll().where("idempotencyKey", "=", key),
);

const insertOrder = precompiled((db, order: Insertable<Tables["orders"]>) =>
  db
    .insertInto("orders")
    .values(order)
    .onConflict((conflict) => conflict.column("idempotencyKey").doNothing())
    .returningAll(),
);

/**
 * Waits for any other order from this phone, so that repeats and per-phone limits cannot race.
 * Gives the order that the key has already made, if there is one. `essence` is whatever, besides
 * the phone, must be the same for a request to count as a repeat.
 */
export async function beginOrder(
  trx: Database,
  request: { key: string | undefined; phone: string; essence: unknown },
): Promise<{ attempt: Attempt; earlier: Order | undefined }> {
  const phone = normalisePhone(request.phone) ?? "";
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${Number(phone)})`.execute(trx);

  const fingerprint = createHash("sha256")
    .update(JSON.stringify([phone, request.essence]))
    .digest("base64url");
  const idempotencyKey = request.key ?? null;
  const [earlier] = idempotencyKey === null ? [] : await selectByKey(trx, { key: idempotencyKey });
  if (earlier && earlier.fingerprint !== fingerprint) throw keyReused();
  return { attempt: { idempotencyKey, fingerprint }, earlier };
}

/** Stores a Pending order and, unless it is a test, takes its stock. */
export async function createOrder(
  trx: Database,
  { lines, ...fields }: Attempt & Recipient & Terms & { lines: NewLine[] },
  by: By,
): Promise<Order> {
  const subtotal = subtotalOf(lines);
  const [order] = await insertOrder(trx, {
    ...fields,
    publicId: randomUUID(),
    trackingId: newTrackingId(),
    status: "Pending",
    subtotal,
    total: totalOf({ ...fields, subtotal }),
    placedAt: by.at,
  });
  if (!order) throw keyReused();

  if (!order.isTest) {
    const moves = lines.map(({ sizeId, quantity }) => ({ sizeId, quantity: -quantity }));
    await moveStock(trx, moves, { reason: "sale", orderId: order.id, ...by });
  }
  await addLines(trx, order.id, lines);
  await addToHistory(trx, order, `Placed the order (${order.source}).`, by);
  await queueOrderMail(trx, { before: undefined, after: order }, by.at);
  return order;
}

function keyReused(): Refusal {
  const message =
    "An earlier try made an order with other items, payment or phone. That order stands.";
  return new Refusal("key-reused", message);
}
