import { expect, test } from "vitest";
import { makeProduct, placeOrder, track } from "../../test/shopping";
import { startApi } from "../../test/start-api";

const PREVIEW = { "x-test-preview": "1" };
const DAY_MS = 86_400_000;

test("a test order takes no invoice number, even as a shop's first order", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const numbers = [];
  for (const headers of [PREVIEW, {}, PREVIEW, {}]) {
    const { trackingId } = await placeOrder(api, [shirt.line()], {}, headers);
    numbers.push((await track(api, trackingId)).OrderNumber);
  }
  const ofTest = expect.stringMatching(/^TEST-\d+$/);
  expect(numbers).toEqual([ofTest, "1001", ofTest, "1002"]);
});

test("after a week a test order is deleted whole, and nothing else is", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const tables = ["orders", "orderLines", "orderEntries", "orderEvents", "parcels", "requestKeys"];
  const rows = () =>
    Promise.all(tables.map((name) => api.db.selectFrom(name).selectAll().execute()));
  const key = (name: string) => ({ "idempotency-key": `${name}-0123456789abcdef` });
  await placeOrder(api, [shirt.line()], {}, key("real"));
  const before = await rows();
  const { trackingId } = await placeOrder(api, [shirt.line()], {}, { ...PREVIEW, ...key("test") });

  api.clock.now += 6 * DAY_MS;
  await api.jobs.run("delete-test-orders");
  expect(await track(api, trackingId)).toMatchObject({ IsTest: true });
  api.clock.now += 2 * DAY_MS;
  await api.jobs.run("delete-test-orders");
  expect(await rows()).toEqual(before);
});
