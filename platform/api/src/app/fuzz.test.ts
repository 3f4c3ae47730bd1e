import fc from "fast-check";
import { expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import { operationsOf, requestsFor } from "../../test/fuzz/requests";
import type { Hints } from "../../test/fuzz/values";
import { TO_COMPLETED } from "../../test/order-desk";
import { startPayingShop } from "../../test/paying";
import { DHAKA, expectLedgerToEqualStock, makeProduct } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

const SEED = Number(process.env.SEED ?? 1);
const REQUESTS_PER_CALL = process.env.LONG ? 150 : 18;
/** Each of these costs a slow password hash. */
const REQUESTS_WITH_PASSWORD = process.env.LONG ? 15 : 3;
const ROUNDS = 3;

/** Products, and orders in several states, so that small ids name real rows. */
async function stockedShop() {
  const shop = await startPayingShop();
  const { api, shirt } = shop;
  await makeProduct(api, { name: "Linen Panjabi" });
  const orders = [
    await shop.order("cod"),
    await shop.order("stripe"),
    await shop.order("sslcommerz"),
  ];
  const owner = await signIn(api);
  for (const change of TO_COMPLETED) {
    const url = `/api/v1/admin/orders/${orders[0]!.id}`;
    await owner.post(`${url}/changes`, { version: (await owner.get(url)).json().version, change });
  }
  await addCoupon(owner);
  await shop.notify((await orders[2]!.payHosted()).message);

  const hints: Hints = [
    [/order_?(id|no)$/i, orders.map(({ publicId }) => publicId)],
    [/tracking/i, orders.map(({ trackingId }) => trackingId)],
    [/^skus?$/i, [shirt.sku]],
    [/^menu/i, ["MEN", "WOMEN"]],
    [/categor/i, ["Shirts"]],
    [/^size$/i, ["M", "L"]],
    [/phone/i, ["01712345678", "01912345678"]],
    [/email/i, ["shopper@mail.example", "other@mail.example"]],
    [/picture|url/i, ["https://pictures.example/navy.jpg"]],
    [/city/i, [DHAKA]],
    [/^price$/i, [1200]],
    [/amount/i, [1280, 100]],
    [/^payment_method$/i, ["cod", "stripe", "sslcommerz"]],
    [/^version$/, [0, 1, 2, 3, 4, 5]],
    [/^(code|coupon_?code)$/i, ["EID10"]],
    [/^startsAt$/, [api.now() - 1000]],
    [/^endsAt$/, [api.now() + 1000]],
    [/^(from|to)$/, ["2026-03-01", "2026-03-10"]],
  ];
  return { api, hints };
}

test("no call answers 500, whatever it is sent", { timeout: 1_800_000 }, async () => {
  const { api, hints } = await stockedShop();
  const operations = operationsOf((await api.app.inject("/api/openapi.json")).json());
  operations.sort((a, b) => Number(a.method === "DELETE") - Number(b.method === "DELETE"));
  const calls = operations.map((operation, index) => ({
    name: `${operation.method} ${operation.path}`,
    requests: fc.sample(requestsFor(operation, hints), {
      seed: SEED * 1000 + index,
      numRuns: JSON.stringify(operation.schema.requestBody ?? "").includes('"password"')
        ? REQUESTS_WITH_PASSWORD
        : REQUESTS_PER_CALL,
    }),
  }));

  const faults = new Map<string, string>();
  const accepted = new Set<string>();
  let owner = await signIn(api);
  // In rounds, so that each call also meets what the others have stored.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, requests } of calls) {
      for (const request of requests.filter((_, index) => index % ROUNDS === round)) {
        api.logs.length = 0;
        const headers = { ...request.headers, ...owner.headers };
        const { statusCode, body } = await api.app.inject({ ...request, headers });
        const logged = api.logs.map((line) => JSON.parse(line)).find(({ level }) => level >= 50);
        // A provider's refusal is passed on as 502.
        if (statusCode !== 502 && (statusCode >= 500 || logged)) {
          const sent = `${request.url} ${request.payload ?? ""}`.slice(0, 600);
          faults.set(`${name}: ${logged?.err?.message ?? body}`.slice(0, 300), sent);
        }
        if (statusCode < 400) accepted.add(name);
        if (/"code":"(signed-out|owner-only)"/.test(body)) owner = await signIn(api);
      }
    }
  }

  expect(Object.fromEntries(faults)).toEqual({});
  expect(accepted.size / calls.length, "calls that got past validation").toBeGreaterThan(0.7);
  await expectLedgerToEqualStock(api);
  if (process.env.LONG) console.log(`${calls.length} calls, ${accepted.size} accepted a request`);
});
