import { CALL_LEASE_MS, type TurnRequest } from "@poshak/admin-contracts/calls";
import { sql } from "kysely";
import type { Database } from "../../kernel/tables";
import { orderNumber } from "../../orders/order-ids";
import { obstacleTo } from "../../orders/order-rules";
import type { Order } from "../../orders/tables";
import { type Caller, heldByOthers, lockQueue, queueFor } from "./queue";

export interface Taken {
  id?: number | undefined;
  lost?: string;
}

/**
 * Renews the caller's lease, or leases them the order that has waited longest. A card is never
 * swapped unannounced, since its caller may be about to press Confirm.
 */
export function takeCall(
  db: Database,
  caller: Caller,
  { showing, early, phone }: TurnRequest & { phone?: string | undefined },
): Promise<Taken> {
  return db.transaction().execute(async (trx) => {
    await lockQueue(trx);
    const own = await trx
      .selectFrom("orderCalls")
      .select(["orderId", "heldUntil"])
      .where("session", "=", caller.session)
      .executeTakeFirst();
    const id = showing ?? own?.orderId;
    const order =
      id && (await trx.selectFrom("orders").selectAll().where("id", "=", id).executeTakeFirst());
    if (order && !order.isTest) {
      const isOwn = order.id === own?.orderId;
      const lost = await whyLost(trx, caller, order, isOwn);
      if (!lost) return renew(trx, caller, order.id);
      if (isOwn) await release(trx, caller);
      // What became of yesterday's last card is no news.
      if (showing || (own?.heldUntil ?? 0) > caller.at) return { lost };
    }
    return showing ? { lost: "This order was not found." } : leaseNext(trx, caller, early, phone);
  });
}

export async function whoIsCalling(
  trx: Database,
  caller: Caller,
  order: Order,
): Promise<string | undefined> {
  const lease = await heldByOthers(trx, caller)
    .select("caller")
    .where("phone", "=", order.phone)
    .executeTakeFirst();
  return lease && `${lease.caller} is now calling about order ${orderNumber(order)}.`;
}

async function whyLost(
  trx: Database,
  caller: Caller,
  order: Order,
  isOwn: boolean,
): Promise<string | undefined> {
  const name = `Order ${orderNumber(order)}`;
  if (order.status !== "Pending") {
    const { actor, text } = await trx
      .selectFrom("orderEvents")
      .select(["actor", "text"])
      .where("orderId", "=", order.id)
      .orderBy("id", "desc")
      .executeTakeFirstOrThrow();
    return `${name} is now ${order.status}. ${actor}: “${text}”`;
  }
  const obstacle = obstacleTo("confirm", order, []);
  if (obstacle) return `${name} cannot be confirmed now. ${obstacle}`;
  const taken = await whoIsCalling(trx, caller, order);
  return taken ?? (isOwn ? undefined : `${name} has been called meanwhile.`);
}

async function renew(trx: Database, caller: Caller, id: number): Promise<Taken> {
  const heldUntil = caller.at + CALL_LEASE_MS;
  await trx.updateTable("orderCalls").set({ heldUntil }).where("orderId", "=", id).execute();
  return { id };
}

async function release(trx: Database, { session, at }: Caller): Promise<void> {
  await trx
    .updateTable("orderCalls")
    .set({ session: null, heldUntil: at })
    .where("session", "=", session)
    .execute();
}

/** Another order of `phone` comes first, while its customer is still on the line. */
async function leaseNext(trx: Database, caller: Caller, early = false, phone = ""): Promise<Taken> {
  const next = await queueFor(trx, caller)
    .select(["id", "version"])
    .where((eb) =>
      eb.or([
        eb("standing", "in", early ? ["waiting", "later"] : ["waiting"]),
        eb.and({ standing: "later", phone }),
      ]),
    )
    .orderBy(sql`phone = ${phone}`, "desc")
    .orderBy(sql`coalesce(due_at, placed_at)`)
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
  if (!next) return {};
  const lease = {
    session: caller.session,
    caller: caller.actor,
    heldUntil: caller.at + CALL_LEASE_MS,
    seenVersion: next.version,
    dueAt: null,
  };
  await trx
    .insertInto("orderCalls")
    .values({ orderId: next.id, ...lease })
    .onConflict((conflict) => conflict.column("orderId").doUpdateSet(lease))
    .execute();
  return { id: next.id };
}
