import { expect } from "@playwright/test";
import { test } from "../../src/test";
import { callsCounted, recordsOf } from "../../test/anywhere/records";
import { runSuite } from "../../test/anywhere/run-suite";
import { ownerOf } from "../../test/owner";

/** One of each thing that a journey sends to the shop. The long check runs them all. */
const SENDERS =
  /buys it and|reply is lost|coupons (an|a coupon lowers)|message is|newsletter|mf-orders down/;

test.use({ ownShop: { settings: { RATE_LIMIT: "on" } } });

test("journeys aimed at a running shop leave no trace in it", async ({ shop, request }) => {
  test.slow();
  const owner = await ownerOf(shop, request);
  await owner.call("POST", "/coupons", {
    code: "ONCE",
    offer: { kind: "percent", percent: 10 },
    minimum: 3000,
    maxUses: 1,
    maxUsesPerPhone: 1,
    active: true,
    startsAt: null,
    endsAt: null,
  });
  const screens = () =>
    Promise.all(["/dashboard", "/orders", "/coupons"].map((path) => owner.call("GET", path)));
  const [shown, before] = [await screens(), await recordsOf(shop)];

  const run = (...args: string[]) => runSuite(shop, { coupon: "ONCE", args });
  if (process.env.LONG) test.setTimeout(1_800_000);
  const runs = process.env.LONG
    ? [await run(), ...(await Promise.all([run("--workers=1"), run("--workers=1")]))]
    : [await run("--grep", SENDERS.source, "--workers=1")];
  for (const { code, passed, skipped, failed } of runs) {
    expect({ code, skipped, failed }).toEqual({ code: 0, skipped: {}, failed: {} });
    expect(passed.length).toBeGreaterThanOrEqual(process.env.LONG ? 70 : 7);
  }

  const after = await recordsOf(shop);
  expect(after.testOrders).toBeGreaterThan(2);
  expect(after.records).toEqual(before.records);
  expect(await screens()).toEqual(shown);
  expect(await callsCounted(shop, request)).toEqual([0, 0, 0, 0, 0]);
});
