import Fastify from "fastify";
import { HOME_CALL } from "poshak/internal/contracts/home";
import { expect, onTestFinished, test } from "vitest";
import { admitCalls } from "./admit-calls";
import { BrowsingQueue } from "./browsing-queue";
import { callApi } from "./call-api";

const SEARCH = "/api/Product/GetProductBySearchParam";

/** One place, which a search for "held" keeps until `release`, and a queue of two that is full. */
async function fullShop() {
  const clock = { now: 0 };
  const limits = { places: 1, placeMs: 600_000, length: 2, waitMs: 3000 };
  const queue = new BrowsingQueue(limits, () => clock.now);
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  admitCalls(app, queue, () => {});
  const begun: string[] = [];
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  app.get<{ Querystring: { q: string } }>(SEARCH, async ({ query: { q } }) => {
    begun.push(q);
    if (q === "held") await released;
    return q;
  });
  app.get(HOME_CALL, () => "blocks");
  app.post("/api/Order/AddOrder", () => "placed");
  for (const path of ["/api/v1/admin/products", "/api/v1/payments/:id", "/api/Master/GetAllCity"])
    app.get(path, () => "read");
  const left = new Promise((resolve) =>
    app.server.on("connection", (socket) => socket.on("close", resolve)),
  );
  const url = await app.listen({ host: "127.0.0.1", port: 0 });

  const search = (q: string, signal: AbortSignal | null = null) =>
    fetch(`${url}${SEARCH}?q=${q}`, { signal });
  const until = (read: () => unknown) => expect.poll(read, { timeout: 20_000, interval: 5 });
  const held = search("held");
  await until(() => begun).toEqual(["held"]);
  const leaving = new AbortController();
  const first = search("first", leaving.signal).catch(() => undefined);
  await until(() => queue.length).toBe(1);
  const second = search("second");
  await until(() => queue.length).toBe(2);
  const finish = () => {
    release();
    return Promise.all([held, first, second]);
  };
  return { app, url, clock, queue, begun, search, leaving, left, finish };
}

test("with browsing refused, orders, payments, staff and renders are still answered", async () => {
  const shop = await fullShop();
  const refused = await shop.search("third");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
  expect(await refused.json()).toMatchObject({ code: "busy" });
  expect((await fetch(shop.url + HOME_CALL)).status).toBe(503);
  expect(shop.queue.isCrowded).toBe(true);

  expect((await fetch(`${shop.url}/api/Order/AddOrder`, { method: "POST" })).status).toBe(200);
  for (const path of ["/api/v1/admin/products", "/api/v1/payments/1", "/api/Master/GetAllCity"])
    expect((await fetch(shop.url + path)).status).toBe(200);
  await callApi(shop.app, { path: SEARCH, query: { q: "render" } }, "127.0.0.1");

  await shop.finish();
  expect(shop.begun).toEqual(["held", "render", "first", "second"]);
  expect(shop.queue.isCrowded).toBe(false);
});

test("a call whose visitor has left is never started", async () => {
  const shop = await fullShop();
  shop.leaving.abort();
  await shop.left;
  await shop.finish();
  expect(shop.begun).toEqual(["held", "second"]);
});

test("a call that has waited too long is refused", async () => {
  const shop = await fullShop();
  shop.clock.now += 3000;
  expect((await shop.finish()).map((reply) => reply?.status)).toEqual([200, 503, 503]);
});
