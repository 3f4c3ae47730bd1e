import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { cookieOf, startGateway } from "../../test/start-gateway";

const hats = (release: string) =>
  remote("hats", { release, page: `return "${release}"`, route: { cache: true } });
const visitors = Array.from({ length: 200 }, (_, number) => ({
  cookie: `poshak_visitor=${number}`,
}));

async function startCanary() {
  const shop = await startGateway([shell(), hats("old")]);
  await shop.ship("deploys", [hats("new")], { canaryPercent: 20 });
  async function inCanary() {
    const found = [];
    for (const visitor of visitors) {
      const html = await (await shop.get("/hats", visitor)).text();
      expect(html).toMatch(/<main>(old|new)<.*\/hats\/\1\//);
      if (html.includes("<main>new")) found.push(visitor);
    }
    return found;
  }
  return { shop, inCanary };
}

test("a canary reaches its share of visitors, who stay in it as it grows", async () => {
  const { shop, inCanary } = await startCanary();
  const first = await inCanary();
  expect(first.length).toBeGreaterThan(25);
  expect(first.length).toBeLessThan(55);
  expect((await shop.status()).parts[0]).toMatchObject({
    live: { release: "old", pageViews: 200 - first.length },
    canary: { release: "new", pageViews: first.length, percent: 20 },
  });

  const newcomer = await shop.get("/hats");
  expect(await (await shop.get("/hats", cookieOf(newcomer))).text()).toBe(await newcomer.text());

  await shop.ship("deploys", [hats("new")], { canaryPercent: 60 });
  const second = await inCanary();
  expect(second).toEqual(expect.arrayContaining(first));
  expect(second.length).toBeGreaterThan(100);

  await shop.call("POST", "promotions", { part: "hats" });
  expect(await inCanary()).toHaveLength(200);
  expect((await shop.status()).parts[0]).toMatchObject({ canary: null, previous: "old" });
});

test("a rollback ends a canary, and only a whole share is taken", async () => {
  const { shop, inCanary } = await startCanary();
  expect((await shop.call("POST", "promotions", { part: "bags" })).status).toBe(409);
  for (const canaryPercent of [0, 101, 2.5]) {
    expect((await shop.ship("deploys", [hats("new")], { canaryPercent })).status).toBe(400);
  }
  await shop.rollBack("hats");
  expect(await inCanary()).toEqual([]);
});

test("other teams deploy during a canary, and are checked against it too", async () => {
  const shop = await startGateway([shell(), hats("old")]);
  await shop.ship("deploys", [remote("hats", { paths: ["/caps"] })], { canaryPercent: 100 });
  expect((await shop.deploy(remote("caps"))).text).toContain("hats's route /caps collides");
  expect((await shop.deploy(remote("bags"))).status).toBe(200);
  expect([await shop.read("/caps"), await shop.read("/bags")]).toEqual(["hats", "bags"]);
});

test("each part has a canary of its own, which draws its own visitors and ends alone", async () => {
  const { shop, inCanary } = await startCanary();
  const first = await inCanary();
  await shop.ship("deploys", [remote("bags", { release: "new" })], { canaryPercent: 50 });
  const withBags = [];
  for (const visitor of first)
    if ((await shop.read("/bags", visitor)) === "bags") withBags.push(visitor);
  expect(withBags.length).toBeGreaterThan(first.length / 4);
  expect(withBags.length).toBeLessThan((first.length * 3) / 4);
  expect((await shop.status()).parts).toMatchObject([
    { name: "bags", live: null, canary: { percent: 50 } },
    { name: "hats", canary: { percent: 20 } },
    { name: "shell", canary: null },
  ]);

  await shop.rollBack("bags");
  expect(await inCanary()).toEqual(first);
});

test("two canaries that could meet on one visitor's page are checked against each other", async () => {
  const shop = await startGateway([shell(), hats("old")]);
  await shop.ship("deploys", [remote("hats", { paths: ["/caps"] })], { canaryPercent: 5 });
  const second = await shop.ship("deploys", [remote("caps")], { canaryPercent: 5 });
  expect(second.text).toContain("/caps collides");
});

test("a table that was stored with the shop's one canary opens with it", async () => {
  const { shop } = await startCanary();
  const { content } = await shop.db
    .selectFrom("releaseTable")
    .selectAll()
    .executeTakeFirstOrThrow();
  const canary = { part: "hats", release: "new", percent: 100 };
  const stored = JSON.stringify({ parts: JSON.parse(content).parts, canary });
  await shop.db.updateTable("releaseTable").set({ content: stored }).execute();
  await shop.stop();

  const upgraded = await startGateway([], { location: shop.location });
  expect(await upgraded.read("/hats")).toBe("new");
  await upgraded.rollBack("hats");
  expect(await upgraded.read("/hats")).toBe("old");
});
