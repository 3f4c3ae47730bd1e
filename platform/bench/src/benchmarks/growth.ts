import type { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, median, milliseconds, type Row, timed } from "../benchmark";
import { send } from "../load/call";
import { uncachedGet } from "../load/uncached-get";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { multiplyOrders, multiplyProducts } from "../shops/multiply";
import { openVariedShop } from "../shops/open-shops";
import { residentMegabytes } from "../shops/resident-memory";
import { signIn } from "../shops/sign-in";
import { idleMegabytes, timeRestart } from "../shops/start-and-rest";

const SAMPLES = 15;
const ADMIN = "/api/v1/admin";

const PRODUCT_CALLS = {
  "product detail call": "/api/Product/GetProductbycodeName?sku=IT-512-3",
  "listing page's HTML": "/men?",
  search: "/api/Product/GetProductBySearchParam?pageSize=40&searchParam=linen+shirt",
  "back office's product list": `${ADMIN}/products?`,
  "back office's product search": `${ADMIN}/products?q=linen`,
  dashboard: `${ADMIN}/dashboard?`,
};

const ORDER_CALLS = {
  "queue of pending orders": `${ADMIN}/orders?queue=Pending`,
  "all orders": `${ADMIN}/orders?`,
  "search by phone": `${ADMIN}/orders?search=01700000042`,
  "search by name": `${ADMIN}/orders?search=Shopper+42`,
  "one order": `${ADMIN}/orders/42?`,
  dashboard: `${ADMIN}/dashboard?`,
};

/** By figure. Memory is in megabytes and the rest in milliseconds. */
type Figures = Map<string, number>;

export const run: Benchmark = async function* () {
  const shop = await openVariedShop(1_000);
  try {
    const staff = uncachedGet(shop.url, await signIn(shop));
    const fewProducts = await measureProducts(shop, staff);
    await multiplyProducts(shop, 10);
    yield* growth("1,000 to 10,000 products", fewProducts, await measureProducts(shop, staff));

    const order = ordering(shop);
    for (let placed = 0; placed < 100; placed++) await order();
    await multiplyOrders(shop, 100);
    const fewOrders = await measureOrders(shop, staff, order);
    await multiplyOrders(shop, 10);
    yield* growth("10,000 to 100,000 orders", fewOrders, await measureOrders(shop, staff, order));
  } finally {
    await shop.remove();
  }
};

type Get = (path: string) => Promise<unknown>;

async function measureProducts(shop: LocalShop, get: Get): Promise<Figures> {
  return new Map([
    ["start to first page", await timeRestart(shop)],
    ["idle memory", await idleMegabytes(shop)],
    ...(await timeCalls(get, PRODUCT_CALLS)),
    ["export", await timed(() => get(`${ADMIN}/products.csv?`))],
  ]);
}

async function measureOrders(
  shop: LocalShop,
  get: Get,
  order: () => Promise<void>,
): Promise<Figures> {
  return new Map([
    ["idle memory", await idleMegabytes(shop)],
    ["placing an order", await typicalTime(order)],
    ...(await timeCalls(get, ORDER_CALLS)),
    ["export", await timed(() => get(`${ADMIN}/orders.csv?`))],
    ["memory after the export", residentMegabytes(shop)],
  ]);
}

async function timeCalls(get: Get, calls: Record<string, string>): Promise<Figures> {
  const figures: Figures = new Map();
  for (const [name, path] of Object.entries(calls))
    figures.set(name, await typicalTime(() => get(path)));
  return figures;
}

async function typicalTime(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < SAMPLES) times.push(await timed(work));
  return median(times);
}

function growth(step: string, before: Figures, after: Figures): Row[] {
  return [...before].map(([name, from]) => {
    const to = after.get(name) ?? Number.NaN;
    const show = name.includes("memory") ? (size: number) => `${size} MB` : milliseconds;
    const measured = `${(to / from).toFixed(1)}x: ${show(from)} to ${show(to)}`;
    return { figure: `${step}: ${name}`, measured, target: "10x at most" };
  });
}

function ordering(shop: LocalShop): () => Promise<void> {
  const next = guestOrders(shop);
  return async () => {
    const { body } = await send(shop.url, next());
    if (!isPlaced(String(body))) throw new Error(String(body));
  };
}
