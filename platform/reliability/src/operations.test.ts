import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { orderPayload } from "../../api/test/shopping";
import { serveOnLoopback } from "../../api/test/stand-ins/loopback";
import { ON_POSTGRES, PATIENT, SOON } from "../test/form";
import { freePorts } from "../test/programs";
import { post, startInstance, startRealShop } from "../test/real-shop";

const METRICS_TOKEN = "a-token-for-prometheus";

test("logs and metrics name routes and remotes, and nothing about a shopper", PATIENT, async () => {
  const shop = await startRealShop({ METRICS_TOKEN, LOG_LEVEL: "debug" });
  const get = (path: string, headers = {}) => fetch(shop.url + path, { headers });
  const order = orderPayload([shop.shirt.line()]);
  const placed = await post(`${shop.url}/api/Order/AddOrder`, order);
  const { ORDER_ID, Tracking } = await placed.json();
  await get(`/bn/order-success/${ORDER_ID}`);
  await get(`/api/Order/GetOrderInfobyTracking?trackingNo=${Tracking}`, {
    cookie: "a=cookie-value",
  });
  await get(`/search?q=${order.Shipment.PHONE}`);
  await fetch(`${shop.url}/${ORDER_ID}`, { method: "DELETE" });
  await shop.withData(({ db }) => db.schema.dropTable("blockedPhones").execute());
  const failed = await post(`${shop.url}/api/Order/AddOrder`, order);
  const [, part, release] = /\/releases\/(mf-catalog)\/([\w-]+)\//.exec(
    await (await get("/men")).text(),
  )!;
  await post(`${shop.url}/releases/errors`, { part, release, message: "Oops" });

  expect((await get("/metrics")).status).toBe(401);
  expect((await get("/metrics", { authorization: `Bearer ${shop.deployToken}` })).status).toBe(401);
  const metrics = await (
    await get("/metrics", { authorization: `Bearer ${METRICS_TOKEN}` })
  ).text();
  expect(metrics).toContain(
    '_count{method="POST",route="/api/Order/AddOrder",remote="",status="200"} 1',
  );
  expect(metrics).toContain(
    '_count{method="GET",route="/order-success/:id",remote="mf-orders",status="200"} 1',
  );
  expect(metrics).toContain('poshak_remote_errors_total{remote="mf-catalog",source="browser"} 1');
  expect(metrics).toContain('poshak_overload_answers_total{answer="refusal"} 0');
  expect(metrics).toContain("\nposhak_queued_pages 0\n");
  expect(metrics).toContain("\nposhak_queued_calls 0\n");
  expect(metrics).toMatch(/^poshak_render_workers [1-9]/m);

  await shop.stop();
  await expect.poll(() => shop.output, SOON).toContain("Stopping");
  const linesOf = ({ headers }: Response) =>
    shop.logLines().filter(({ requestId }) => requestId === headers.get("x-request-id"));
  expect(linesOf(placed)).toMatchObject([
    { level: "info", route: "/api/Order/AddOrder", status: 200 },
  ]);
  expect(linesOf(failed)).toMatchObject([
    { level: "error", err: { code: expect.any(String) } },
    { level: "warn", status: 500 },
  ]);
  const { NAME, EMAIL, PHONE, ADDRESS } = order.Shipment;
  const secrets = [METRICS_TOKEN, shop.deployToken, "cookie-value"];
  for (const text of [ORDER_ID, Tracking, NAME, EMAIL, PHONE, ADDRESS, ...secrets]) {
    expect(shop.output + metrics).not.toContain(text);
  }
});

test.skipIf(ON_POSTGRES)(
  "a shop guards itself with no settings, and stops without dropping an order",
  PATIENT,
  async () => {
    const shop = await startRealShop({ RATE_LIMIT: "on" });
    for (const path of ["/", "/api/v1/shop", "/no-such-page"]) {
      expect(Object.fromEntries((await fetch(shop.url + path)).headers)).toMatchObject({
        "x-content-type-options": "nosniff",
        "x-frame-options": "SAMEORIGIN",
        "referrer-policy": "strict-origin-when-cross-origin",
      });
    }
    expect((await fetch(`${shop.url}/metrics`)).status).toBe(404);
    const subscribe = (stremail: string, headers = {}) =>
      post(`${shop.url}/api/Subscription/AddSubscription`, { stremail }, headers);
    const claiming = async (address: string) =>
      Number(
        (await subscribe("", { "x-forwarded-for": address })).headers.get("x-ratelimit-remaining"),
      );
    expect([await claiming("203.0.113.1"), await claiming("203.0.113.2")]).toEqual([29, 28]);
    expect((await subscribe("x".repeat(1024 * 1024))).status).toBe(413);

    const unused = connect(Number(new URL(shop.url).port), "127.0.0.1").on("error", () => {});
    const headers = { "content-type": "application/json", expect: "100-continue" };
    const ordering = request(`${shop.url}/api/Order/AddOrder`, { method: "POST", headers });
    await Promise.all([once(unused, "connect"), once(ordering, "continue")]);
    const stopped = shop.stop();
    await expect.poll(() => shop.output, SOON).toContain("Stopping");
    await expect(shop.health()).rejects.toThrow();
    ordering.end(JSON.stringify(orderPayload([shop.shirt.line()])));
    const [reply] = await once(ordering, "response");
    expect(await json(reply)).toMatchObject({ Issuccess: true });
    await stopped;
    expect(shop.output).not.toContain("did not stop cleanly");
  },
);

test.skipIf(ON_POSTGRES)(
  "behind a trusted proxy a render calls the API as its visitor, and outlasts a stop",
  PATIENT,
  async () => {
    let gate = Promise.resolve();
    const backend = await serveOnLoopback(async ({ path }) => {
      await gate;
      return path === "/api/v1/shop" ? new Response(null, { status: 404 }) : Response.json([]);
    });
    onTestFinished(backend.close);
    // The shop announces only its public address.
    const [port] = await freePorts(1);
    const shop = await startInstance({
      PORT: String(port),
      API_URL: backend.url,
      TRUST_PROXY: "loopback",
      PUBLIC_URL: "https://shop.example",
    });

    let letThrough = () => {};
    gate = new Promise((resolve) => {
      letThrough = resolve;
    });
    backend.received.length = 0;
    const requestId = "an-id-from-the-proxy";
    const headers = { "x-forwarded-for": "198.51.100.9, 203.0.113.7", "x-request-id": requestId };
    const loading = fetch(`http://127.0.0.1:${port}/men`, { headers });
    await expect.poll(() => backend.received.length, SOON).toBeGreaterThan(0);
    const stopped = shop.stop();
    await expect.poll(() => shop.output, SOON).toContain("Stopping");
    letThrough();

    const page = await loading;
    expect(page.status).toBe(200);
    expect(page.headers.get("x-request-id")).toBe(requestId);
    expect(page.headers.get("strict-transport-security")).toContain("max-age");
    const addresses = backend.received.map(({ headers }) => headers.get("x-forwarded-for"));
    expect(new Set(addresses)).toEqual(new Set(["203.0.113.7"]));
    await stopped;
    expect(shop.output).not.toContain("203.0.113.7");
  },
);
