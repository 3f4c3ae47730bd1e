import { COUNTING_MOMENTS, type CountingMoment } from "@poshak/admin-contracts/adverts";
import type { ApiSettings } from "../../kernel/settings";
import type { Database } from "../../kernel/tables";
import type { OrderChanged } from "../../orders/facts";
import { readLines } from "../../orders/order-lines";
import { awaitsPayment } from "../../orders/order-rules";
import type { Order } from "../../orders/tables";
import { queueErrand } from "../../outbox/errands/queue-errand";
import { metaAccount } from "../meta/post-event";
import type { AdvertBuyer } from "../tables";
import { PURCHASE, type Purchase, SENDING_MS } from "./purchase";

/** How long a buyer's details wait for the order to be paid or confirmed. */
const WAITING_MS = 14 * 24 * 60 * 60_000;

const HAS_REACHED: Record<CountingMoment, (order: Order) => boolean> = {
  placed: (order) => order.status !== "Cancelled" && !awaitsPayment(order),
  confirmed: ({ status }) => status !== "Cancelled" && status !== "Pending",
};

/** Keeps a new order's buyer until the purchase counts, which may be at once. */
export async function awaitPurchase(
  trx: Database,
  order: Order,
  buyer: Omit<AdvertBuyer, "orderId" | "expiresAt">,
): Promise<void> {
  const { countsWhen } = buyer;
  const counts = HAS_REACHED[countsWhen](order);
  const expiresAt = order.placedAt + (counts ? SENDING_MS : WAITING_MS);
  await trx
    .insertInto("advertBuyers")
    .values({ ...buyer, orderId: order.id, expiresAt })
    .execute();
  if (counts) await queuePurchase(trx, order, countsWhen, order.placedAt);
}

/** Hears every change to an order, and queues its purchase if that has come to count. */
export function countPurchase(
  settings: ApiSettings,
): (trx: Database, change: OrderChanged) => Promise<void> {
  return async (trx, { before, after: order, at }) => {
    if (!before || !metaAccount(settings)) return;
    const reached = COUNTING_MOMENTS.filter(
      (moment) => HAS_REACHED[moment](order) && !HAS_REACHED[moment](before),
    );
    if (reached.length === 0) return;
    // The write makes a refusal that comes at the same time wait, and then find the errand.
    const buyer = await trx
      .updateTable("advertBuyers")
      .set({ expiresAt: at + SENDING_MS })
      .where("orderId", "=", order.id)
      .where("countsWhen", "in", reached)
      .where("expiresAt", ">", at)
      .returning("countsWhen")
      .executeTakeFirst();
    if (buyer) await queuePurchase(trx, order, buyer.countsWhen, at);
  };
}

async function queuePurchase(
  trx: Database,
  { id: orderId, total: value }: Order,
  countedWhen: CountingMoment,
  at: number,
): Promise<void> {
  const sold = await readLines(trx, orderId);
  const lines = sold.map(({ sizeId, quantity, unitPrice }) => ({ sizeId, quantity, unitPrice }));
  const payload: Purchase = { orderId, countedWhen, countedAt: at, value, lines };
  const times = { at, giveUpAt: at + SENDING_MS };
  await queueErrand(trx, PURCHASE, { key: String(orderId), orderId, payload }, times);
}
