import {
  type Burst,
  type BurstQuery,
  MAX_BURST_ORDERS,
} from "@poshak/admin-contracts/order-bursts";
import type { ShopData } from "../../kernel/context";
import { readPage } from "../../kernel/read-page";
import { orderNumber } from "../../orders/order-ids";
import { MINUTE } from "../../payments/timing";
import { reasonToSpare } from "./stop-burst";

const SOURCES_SHOWN = 10;

export async function readBurst({ db, now }: ShopData, query: BurstQuery): Promise<Burst> {
  const recent = db
    .selectFrom("orders")
    .leftJoin("orderOrigins", "orderOrigins.orderId", "orders.id")
    .where((eb) => eb.and({ source: "web", isTest: 0 }))
    .where("status", "!=", "Cancelled")
    .where("placedAt", ">=", now() - query.minutes * MINUTE);

  const busiest = (column: "phone" | "network"): Promise<Burst["phones"]> =>
    recent
      .select((eb) => [eb.ref(column).$notNull().as("from"), eb.fn.countAll<number>().as("orders")])
      .where(column, "is not", null)
      .groupBy(column)
      .having(db.fn.countAll(), ">", 1)
      .orderBy(db.fn.countAll(), "desc")
      .orderBy(column)
      .limit(SOURCES_SHOWN)
      .execute();

  const { from } = query;
  const chosen = from ? recent.where((eb) => eb.or({ phone: from, network: from })) : recent;
  const newestFirst = chosen.selectAll("orders").select("network").orderBy("id", "desc");
  const { items, total } = await readPage(newestFirst, 1, MAX_BURST_ORDERS);
  return {
    orders: items.map((order) => ({
      ...order,
      number: orderNumber(order),
      spared: reasonToSpare(order) ?? null,
    })),
    total,
    phones: await busiest("phone"),
    networks: await busiest("network"),
    paused: await db.selectFrom("pausedNetworks").selectAll().where("endsAt", ">", now()).execute(),
  };
}
