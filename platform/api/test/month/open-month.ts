import type { LightMyRequestResponse } from "fastify";
import { expect, onTestFinished } from "vitest";
import { PRODUCTS } from "../costs";
import { addCoupon } from "../coupons";
import { startCouriers } from "../couriers";
import { ADMIN } from "../order-desk";
import { promise } from "../promises";
import { type SignedIn, signIn } from "../sign-in";
import { startSslcommerz } from "../stand-ins/sslcommerz";
import { startApi } from "../start-api";
import { rollDice } from "./dice";
import {
  COUPONS,
  FREE_DELIVERY_FROM,
  type Item,
  type Purchase,
  TAKA,
  VAT_PERCENT,
} from "./purchase";

export const DAYS = 30;
export const MINUTE = 60_000;
export const COURIERS = { steadfast: "Steadfast", pathao: "Pathao" } as const;
export type CourierId = keyof typeof COURIERS;
export const COURIER_IDS = Object.keys(COURIERS) as CourierId[];

export const dateOf = (day: number) => `2026-04-${String(day).padStart(2, "0")}`;
export const taka = (poisha: number) => poisha / TAKA + 0;

/** In taka, with each size's stock for every 100 orders. The tees run low. */
const CATALOGUE = [
  { name: "Panjabi", price: 2450, cost: 1400, stock: 40 },
  { name: "Oxford Shirt", price: 1295, cost: 712.35, stock: 40 },
  { name: "Polo", price: 849.5, cost: 430, stock: 40 },
  { name: "Tee", price: 490, cost: 215.5, stock: 12 },
  { name: "Kurti", price: 1675, cost: null, stock: 40 },
];

/** The body of a reply that must succeed. */
export async function ok(request: Promise<LightMyRequestResponse>) {
  const reply = await request;
  expect(reply.statusCode, `${reply.raw.req.url} ${reply.body}`).toBeLessThan(300);
  return reply.headers["content-type"]?.toString().includes("json") ? reply.json() : reply.body;
}

async function stockShelves(owner: SignedIn, orders: number) {
  const items: Item[] = [];
  for (const { name, price, cost, ...product } of CATALOGUE) {
    const stock = Math.ceil((product.stock * orders) / 100);
    const sizes = ["M", "L", "XL"].map((size) => ({ name: size, price, cost, stock }));
    const draft = { name, menu: "MEN", category: "Eid", colours: [{ name: "Navy", sizes }] };
    const { id: productId, colours } = await ok(owner.post(PRODUCTS, draft));
    const amounts = { price: price * TAKA, cost: cost && Math.round(cost * TAKA), stock };
    for (const { id: sizeId, name: size } of colours[0].sizes) {
      items.push({ product: name, productId, colourId: colours[0].id, size, sizeId, ...amounts });
    }
  }
  return items;
}

/** A shop on the eve of April, with both couriers and a gateway, and the test's own empty tally. */
export async function openMonth(seed: number, orders: number) {
  const [couriers, gateway] = await Promise.all([startCouriers(), startSslcommerz()]);
  onTestFinished(() => gateway.close());
  const api = await startApi({ ...couriers.settings, ...gateway.settings });
  couriers.serve(api);
  api.clock.now = Date.parse("2026-03-31T23:59:59+06:00");
  const owner = await signIn(api);
  const staff = await signIn(api, "staff");
  await promise(owner, { freeDeliveryFrom: taka(FREE_DELIVERY_FROM) });
  await ok(owner.put(`${ADMIN}/vat`, { bin: "000123456-0101", percent: VAT_PERCENT }));
  for (const [code, offer] of Object.entries(COUPONS)) await addCoupon(owner, { code, offer });

  const purchases = new Map<string, Purchase>();
  const planned: { day: number; work: () => Promise<unknown> }[] = [];
  const month = {
    api,
    owner,
    staff,
    colleague: await signIn(api, "staff"),
    steadfast: couriers.steadfast,
    pathao: couriers.pathao,
    gateway,
    orders,
    dice: rollDice(seed),
    items: await stockShelves(owner, orders),
    day: 0,
    /** By invoice number. */
    purchases,
    all: () => [...purchases.values()],
    parcels: () => month.all().flatMap(({ parcels }) => parcels),
    /** Webhooks that are stuck until later ones have arrived. */
    stuck: [] as (() => Promise<void>)[],
    /** Sets Dhaka's clock, which only goes forward. */
    at(time: string) {
      const now = Date.parse(`${dateOf(month.day)}T${time}+06:00`);
      expect(now).toBeGreaterThan(api.clock.now);
      api.clock.now = now;
    },
    inDays: (days: number, work: () => Promise<unknown>) =>
      void planned.push({ day: month.day + days, work }),
    async doWhatIsDue() {
      for (const { day, work } of planned) if (day === month.day) await work();
    },
    read: ({ id }: Purchase) => ok(staff.get(`${ADMIN}/orders/${id}`)),
    change: ({ id, version }: { id: number; version: number }, change: object, who = staff) =>
      ok(who.post(`${ADMIN}/orders/${id}/changes`, { version, change })),
  };
  return month;
}

export type Month = Awaited<ReturnType<typeof openMonth>>;
