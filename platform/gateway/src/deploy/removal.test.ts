import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const remove = (shop, ...parts) => shop.call("POST", "removals", { parts });
const DAY_MS = 24 * 3_600_000;

test("a removed remote stays out through an upgrade and pruning, until it is brought back", async () => {
  const frame = shell();
  const hats = remote("hats", { page: 'return "first"' });
  const first = await startGateway([frame, hats]);
  await first.ship("deploys", [remote("hats")], { canaryPercent: 100 });
  const { events } = (await remove(first, "hats")).body;
  expect(events.map(({ action }) => action)).toEqual(["end canary", "remove"]);
  expect(await first.read("/hats")).toBe("Not found");
  await first.stop();

  const shop = await startGateway([frame, remote("hats")], { location: first.location });
  expect(await shop.read("/hats")).toBe("Not found");
  expect(await shop.status()).toMatchObject({ parts: [{ name: "shell" }], removed: [hats.id] });
  shop.clock.now += 30 * DAY_MS;
  await shop.deploy(remote("caps"));

  expect((await shop.rollBack("hats")).body.events).toEqual([{ ...hats.id, action: "restore" }]);
  expect(await shop.read("/hats")).toBe("first");
  expect((await shop.status()).removed).toEqual([]);
});

test("rolling back a deploy of a removed remote takes it out again, for good", async () => {
  const bundled = [shell(), remote("hats")];
  const shop = await startGateway(bundled);
  await remove(shop, "hats");
  await shop.deploy(remote("hats", { page: 'return "second"' }));
  expect(await shop.read("/hats")).toBe("second");
  await shop.rollBack("hats");
  await shop.stop();
  const restarted = await startGateway(bundled, { location: shop.location });
  expect(await restarted.read("/hats")).toBe("Not found");
});

test("a removal that cannot be made says why, and changes nothing", async () => {
  const hero = remote("hero", { slots: ["home-hero"] });
  const shop = await startGateway([shell({ slots: ["home-hero"] }), hero, remote("hats")]);
  const { token } = (await shop.call("POST", "tokens", { name: "hero", part: "hero" })).body;

  expect((await remove(shop, "hats", "hero")).body).toMatchObject({ code: "gate" });
  expect((await remove(shop, "shell")).text).toContain("The shell cannot be removed");
  expect((await remove(shop, "hats", "caps")).text).toContain("no part named caps");
  expect((await shop.call("POST", "removals", { parts: ["hats"] }, token)).status).toBe(403);
  expect([await shop.read("/hats"), await shop.read("/hero")]).toEqual(["hats", "hero"]);

  await remove(shop, "hats");
  expect((await remove(shop, "hats")).text).toContain("hats has been removed already");
});
