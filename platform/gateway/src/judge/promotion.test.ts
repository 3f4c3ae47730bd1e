import { expect, test } from "vitest";
import { browse, canary, hats, range, rulings, startShop, THROW } from "../../test/judging";

const STEP_MS = 600_000;
const autoPromote = { stepVisitors: 3 };
const actions = async (...shops: Parameters<typeof rulings>) =>
  (await rulings(...shops)).map(({ action }) => action);

test("a healthy canary takes each step once, after its time and visitors, across a restart", async () => {
  const first = await startShop();
  await canary(first, hats("new"), 10, { autoPromote });
  expect((await first.status()).parts[1].canary.autoPromote).toEqual({
    stepMinutes: 10,
    stepVisitors: 3,
  });
  await browse(first, range(60), "/hats");
  expect(await actions(first)).toEqual([]);
  await first.stop();

  const now = () => first.clock.now;
  const [one, two] = [
    await startShop({ location: first.location, now }, []),
    await startShop({ location: first.location, now }, []),
  ];
  first.clock.now += STEP_MS;
  expect(await actions(one, two)).toEqual(["canary 25%"]);
  first.clock.now += STEP_MS;
  expect(await actions(one, two)).toEqual(["canary 25%"]);
  await browse(two, range(30), "/hats");
  expect(await actions(one, two)).toEqual(["canary 25%", "canary 50%"]);
  await rulings(one, two);
  await browse(one, range(20), "/hats");
  first.clock.now += STEP_MS;
  expect(await actions(one, two)).toEqual(["canary 25%", "canary 50%", "promote"]);
  expect((await one.status()).parts[1]).toMatchObject({ live: { release: "new" }, canary: null });
});

test("a canary waits while it is in doubt, and pages of an outage are no sign of health", async () => {
  const shop = await startShop();
  await canary(shop, hats("new", `if (request.url === "/hats/odd") ${THROW}`), 100, {
    autoPromote,
  });
  shop.clock.now += STEP_MS;
  shop.api.status = 503;
  await browse(shop, range(4), "/hats");
  shop.api.status = 200;
  expect(await actions(shop)).toEqual([]);

  await browse(shop, [0], "/hats/odd");
  await browse(shop, range(10), "/hats");
  shop.clock.now += 10_000;
  await browse(shop, range(10), "/hats");
  expect(await actions(shop)).toEqual([]);
  await browse(shop, range(100), "/hats");
  expect(await actions(shop)).toEqual(["promote"]);
});

test("a promotion that the gate refuses is told once, and tried again", async () => {
  const shop = await startShop();
  await canary(shop, hats("new"), 100, { autoPromote });
  await browse(shop, range(3), "/hats");
  shop.api.status = 503;
  for (const _ of range(2)) {
    shop.clock.now += STEP_MS;
    expect(await actions(shop)).toEqual(["promotion held"]);
  }
  shop.api.status = 200;
  shop.clock.now += STEP_MS;
  expect(await actions(shop)).toEqual(["promotion held", "promote"]);
});

test.each([
  [{ autoPromote: {} }, "Only a canary"],
  [{ canaryPercent: 5, autoPromote: { stepVisitors: 0 } }, "stepVisitors"],
])("%j is refused", async (body, message) => {
  const shop = await startShop();
  const reply = await shop.ship("deploys", [hats("new")], body);
  expect([reply.status, reply.text]).toEqual([400, expect.stringContaining(message)]);
});
