import { groupName, type Landing, type OrderCampaigns } from "@poshak/admin-contracts/landings";
import type { SelectQueryBuilder } from "kysely";
import type { Database, Tables } from "../kernel/tables";
import type { OrdersTables } from "./tables";

/** Each click id's parameter, and the channel that it stands for when a link has no `utm_source`. */
export const CLICK_CHANNELS: Record<string, string> = {
  fbclid: "facebook",
  gclid: "google",
  gbraid: "google",
  wbraid: "google",
  ttclid: "tiktok",
  msclkid: "bing",
};

const MOST_OFFERED = 100;

export type OrderLanding = OrdersTables["orderLandings"];

export async function saveLanding(trx: Database, orderId: number, landing: Landing): Promise<void> {
  const channel = landing.utmSource ?? CLICK_CHANNELS[landing.clickKind ?? ""];
  const campaign = landing.utmCampaign ?? landing.utmId;
  const groups = {
    channel: channel && groupName(channel),
    campaign: campaign && groupName(campaign),
  };
  await trx
    .insertInto("orderLandings")
    .values({ ...landing, ...groups, orderId })
    .execute();
}

export function landingOfOrder(
  db: Database,
  which: { id: number } | { publicId: string },
): Promise<Landing | undefined> {
  const order = db
    .selectFrom("orders")
    .select("id")
    .where((eb) => eb.and(which));
  return db.selectFrom("orderLandings").selectAll().where("orderId", "=", order).executeTakeFirst();
}

export async function withLandings<Row extends { id: number }>(
  db: Database,
  orders: Row[],
): Promise<(Row & { landing: OrderLanding | null })[]> {
  if (orders.length === 0) return [];
  const ids = orders.map(({ id }) => id);
  const rows = await db
    .selectFrom("orderLandings")
    .selectAll()
    .where("orderId", "in", ids)
    .execute();
  const byOrder = new Map(rows.map((row) => [row.orderId, row]));
  return orders.map((order) => ({ ...order, landing: byOrder.get(order.id) ?? null }));
}

export async function listCampaigns(db: Database): Promise<OrderCampaigns> {
  return { channels: await latest(db, "channel"), campaigns: await latest(db, "campaign") };
}

async function latest(db: Database, group: "channel" | "campaign"): Promise<string[]> {
  const rows = await db
    .selectFrom("orderLandings")
    .select(group)
    .where(group, "is not", null)
    .groupBy(group)
    .orderBy(db.fn.max("orderId"), "desc")
    .limit(MOST_OFFERED)
    .execute();
  return rows.flatMap((row) => row[group] ?? []);
}

/** The ids of the orders that are in a group. */
export function ordersFrom(
  db: Database,
  group: "channel" | "campaign",
  name: string,
): SelectQueryBuilder<Tables, "orderLandings", { orderId: number }> {
  return db.selectFrom("orderLandings").select("orderId").where(group, "=", groupName(name));
}
