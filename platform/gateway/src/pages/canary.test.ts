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

test("there is one canary at a time, and a rollback ends it", async () => {
  const { shop, inCanary } = await startCanary();
  const second = await shop.ship("deploys", [remote("bags")], { canaryPercent: 5 });
  expect(second.body.detail).toContain("hats@new is already a canary");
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
