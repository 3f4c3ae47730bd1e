import { setImmediate } from "node:timers/promises";
import { isErased } from "@poshak/admin-contracts/erased-order";
import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import {
  type BurstReport,
  NETWORK_PAUSE_HOURS,
  type StopBurst,
} from "@poshak/admin-contracts/order-bursts";
import { changeOnce, partOf, type StaffRequest } from "../../kernel/change-once";
import { inChunks } from "../../kernel/in-chunks";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { cancelOrder } from "../../orders/cancel-order";
import { lockOrder } from "../../orders/lock-order";
import { orderNumber } from "../../orders/order-ids";
import { obstacleTo } from "../../orders/order-rules";
import type { Order } from "../../orders/tables";
import { HOUR } from "../../payments/timing";

/** Why an order cannot be taken for a prank, if it cannot. */
export function reasonToSpare(order: Order): string | undefined {
  if (isErased(order)) return "Its customer was erased.";
  if (shopperPaid(order) > 0) return "Money has been paid for it.";
  return order.status === "Cancelled" ? undefined : obstacleTo("cancel", order, []);
}

/**
 * Cancels each order and blocks its phone, in a transaction of its own so that real orders go
 * through meanwhile. No mail is sent, since a prank gives strangers' addresses.
 */
export async function stopBurst(
  db: Database,
  request: StaffRequest & { body: StopBurst },
  by: By,
): Promise<BurstReport> {
  const stopped: number[] = [];
  const refused: BurstReport["refused"] = [];
  for (const id of new Set(request.body.ids)) {
    try {
      await changeOnce(db, partOf(request, id), async (trx) => {
        await stopOrder(trx, id, { ...by, quietly: true });
        if (request.body.pauseNetworks) await pauseNetwork(trx, id, by.at);
        return id;
      });
      stopped.push(id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push({ id, number: orderNumber({ id }), reason: error.message });
    }
    await setImmediate();
  }
  const phones = await inChunks(stopped, (ids) =>
    db.selectFrom("orders").select("phone").distinct().where("id", "in", ids).execute(),
  );
  return { accepted: stopped.length, refused, blockedPhones: phones.length };
}

async function stopOrder(trx: Database, id: number, by: By): Promise<void> {
  const order = await lockOrder(trx, { id });
  if (!order || order.isTest) throw notFound("This order");
  const spared = reasonToSpare(order);
  if (spared) throw new Refusal("not-allowed", spared);
  if (order.status !== "Cancelled") await cancelOrder(trx, order, "It was a prank.", by);
  const reason = `Prank order ${orderNumber(order)}`;
  await trx
    .insertInto("blockedPhones")
    .values({ phone: order.phone, reason, actor: by.actor, at: by.at })
    .onConflict((conflict) => conflict.column("phone").doNothing())
    .execute();
}

async function pauseNetwork(trx: Database, orderId: number, now: number): Promise<void> {
  const origins = trx.selectFrom("orderOrigins").select("network");
  const origin = await origins.where("orderId", "=", orderId).executeTakeFirst();
  if (!origin) return;
  const endsAt = now + NETWORK_PAUSE_HOURS * HOUR;
  await trx
    .insertInto("pausedNetworks")
    .values({ ...origin, endsAt })
    .onConflict((conflict) => conflict.column("network").doUpdateSet({ endsAt }))
    .execute();
}
