import Fastify from "fastify";
import { expect } from "vitest";
import { watchLandings } from "../../src/marketing/landings/watch-landings";
import { DHAKA, orderPayload, SYLHET, track } from "../shopping";
import { DAYS, type Month, ok, taka } from "./open-month";
import { COUPONS, type District, Purchase, TAKA } from "./purchase";

export const DISTRICTS: District[] = [
  { id: DHAKA, name: "Dhaka", rate: 80 * TAKA },
  { id: SYLHET, name: "Sylhet", rate: 130 * TAKA },
  { id: 28, name: "Khulna", rate: 130 * TAKA },
];
const CAMPAIGNS = ["eid", "boishakh", "reels"];

/** Something that is on the shelf, in as many pieces as a shopper might want. */
export const pickItem = ({ dice, items }: Month) => dice.pick(items.filter((one) => one.stock > 3));

/** Half of a day's orders. */
export async function takeOrders(month: Month, half: 1 | 2) {
  const due = Math.round((month.orders * (2 * (month.day - 1) + half)) / (2 * DAYS));
  // The gateway serves the pages on which adverts land.
  const pages = Fastify().get("/*", () => "A page");
  watchLandings(pages, month.api);
  while (month.purchases.size < due) {
    const purchase = choose(month);
    const landing =
      purchase.campaign && (await pages.inject(`/?utm_campaign=${purchase.campaign}`));
    const cookies = (landing ? landing.cookies : []).map(({ name, value }) => [name, value]);
    await order(month, purchase, Object.fromEntries(cookies));
  }
}

function choose(month: Month) {
  const { dice } = month;
  const items = Array.from({ length: dice.pick([1, 1, 2, 2, 3]) }, () => pickItem(month));
  return new Purchase(
    month.day,
    `017${10_000_000 + dice.between(1, 3 * month.orders)}`,
    dice.pick(DISTRICTS),
    dice.happens("order from a campaign") ? dice.pick(CAMPAIGNS) : undefined,
    dice.happens("order with a coupon") ? dice.pick(Object.keys(COUPONS) as "FREE"[]) : undefined,
    items.sort((one, other) => one.sizeId - other.sizeId),
  );
}

async function order(month: Month, purchase: Purchase, cookies: Record<string, string>) {
  const { api, dice } = month;
  const isOnline = dice.happens("order to pay online");
  if (purchase.delivery === 0) dice.note("free delivery earned");
  const lines = purchase.lines.map(({ item, kept }) => ({
    PRODUCT_ID: item.productId,
    PRODUCT_NAME: item.product,
    PRICE: taka(item.price),
    VARIANT: item.colourId,
    SIZE: item.size,
    QUANTITY: kept,
  }));
  const payload = orderPayload(lines, {
    TOTAL_AMOUNT: taka(purchase.total),
    FREE_DELIVERY: purchase.delivery === 0,
    COUPON_CODE: purchase.coupon,
    PAYMENT_METHOD: isOnline ? "sslcommerz" : "cod",
    Shipment: { PHONE: purchase.phone, CITY_ID: purchase.district.id },
  });
  const url = "/api/Order/AddOrder";
  const placed = await ok(api.app.inject({ method: "POST", url, payload, cookies }));
  expect(placed.Issuccess, placed.Message).toBe(true);
  purchase.number = `${(await track(api, placed.Tracking)).OrderNumber}`;
  month.purchases.set(purchase.number, purchase);
  if (isOnline) await payOnline(month, purchase, placed.ORDER_ID);
}

async function payOnline({ api, dice, gateway, day }: Month, purchase: Purchase, id: string) {
  const start = { method: "POST", url: `/api/v1/payments/${id}/sslcommerz`, payload: {} } as const;
  const { url: page } = await ok(api.app.inject(start));
  if (dice.happens("online order left unpaid")) {
    purchase.standing = "unpaid";
    return;
  }
  const told = dice.happens("gateway fee untold") ? { store_amount: "" } : undefined;
  const { message } = gateway.finish(page, "VALID", told);
  purchase.transaction = gateway.transactions.at(-1)!;
  purchase.transfers.push({ day, kind: "online", amount: purchase.total });
  await ok(
    api.app.inject({
      method: "POST",
      url: "/api/v1/sslcommerz/ipn",
      headers: { "content-type": "application/x-www-form-urlencoded" },
      payload: `${new URLSearchParams(message)}`,
    }),
  );
}

export async function expireUnpaid(month: Month) {
  await month.api.jobs.run("expire-orders");
  for (const purchase of month.all()) if (purchase.standing === "unpaid") purchase.cancel();
}
