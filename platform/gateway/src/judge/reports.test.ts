import { expect, test } from "vitest";
import {
  browse,
  canary,
  hats,
  range,
  report,
  rulings,
  type Shop,
  startShop,
  visitor,
} from "../../test/judging";
import { cookieOf } from "../../test/start-gateway";

async function reportAll(shop: Shop, visitors: number[], release = "new") {
  for (const number of visitors) await report(shop, release, visitor(number));
}

async function startCanary() {
  const shop = await startShop();
  await canary(shop, hats("new"));
  return shop;
}

test("a canary that fails in browsers ends, though pages and reports reach different instances", async () => {
  const first = await startCanary();
  const second = await startShop({ location: first.location }, []);
  await browse(first, range(5), "/hats");
  await rulings(first);
  await reportAll(second, range(4));
  expect(await rulings(first, second)).toEqual([]);
  await reportAll(second, [4]);
  expect(await rulings(first, second)).toMatchObject([
    {
      action: "end canary",
      reason: "hats@new failed in the browser for 5 of 5 visitors: hat is undefined",
    },
  ]);
});

test("a part that few open, and those by a link, is judged among those who ran its script", async () => {
  const shop = await startCanary();
  await browse(shop, range(60), "/");
  await reportAll(shop, range(5));
  expect(await rulings(shop)).toEqual([]);
  for (const number of range(5))
    await shop.get("/releases/hats/new/remoteEntry.js", visitor(number));
  await reportAll(shop, range(5));
  expect(await rulings(shop)).toMatchObject([{ action: "end canary" }]);
});

test("reports end nothing if they are one visitor's, a preview's, or of no page that was served", async () => {
  const shop = await startCanary();
  for (const number of range(20)) {
    const disguised = { ...visitor(number), "x-forwarded-for": "10.9.9.9" };
    await shop.read("/hats", disguised);
    await report(shop, "new", disguised);
    await shop.get("/releases/hats/new/remoteEntry.js", visitor(number));
  }
  await reportAll(shop, range(20));
  expect(await rulings(shop)).toEqual([]);

  const preview = cookieOf(await shop.get((await shop.ship("previews", [])).body.url));
  await browse(shop, range(6, 50), "/hats");
  for (const number of range(6, 50)) await report(shop, "new", { ...visitor(number), ...preview });
  expect(await rulings(shop)).toEqual([]);
  expect((await shop.status()).parts[1].canary.errors).toMatchObject([{ count: 40 }]);
});

test("reports end nothing while the API is down, or if the live release has as many", async () => {
  const shop = await startShop();
  await browse(shop, range(10, 100), "/hats");
  await reportAll(shop, range(6, 100), "old");
  await canary(shop, hats("new"));
  await browse(shop, range(20), "/hats");
  await reportAll(shop, range(12));
  expect(await rulings(shop)).toEqual([]);

  shop.api.status = 503;
  await reportAll(shop, range(20));
  expect(await rulings(shop)).toEqual([]);
  shop.api.status = 200;
  await browse(shop, range(20, 20), "/hats");
  await reportAll(shop, range(40));
  expect(await rulings(shop)).toMatchObject([
    { reason: expect.stringContaining("against 6 of 10") },
  ]);
});

test("a file or an answer that did not arrive is no evidence, but a file that could not run is", async () => {
  const shop = await startCanary();
  await browse(shop, range(5), "/hats");
  const tell = async (message: string) => {
    for (const number of range(5)) await report(shop, "new", visitor(number), message);
    return rulings(shop);
  };
  for (const message of [
    "hats did not load in time.",
    "https://hats.example did not answer.",
    "https://hats.example did not answer in time.",
    "Its start did not finish.",
    "[ Federation Runtime ]: Failed to load script resources. #RUNTIME-008",
    "Loading chunk 12 failed.\n(error: /releases/hats/new/12.js)",
  ]) {
    expect(await tell(message)).toEqual([]);
  }
  expect(await tell("Loading chunk 12 failed.\n(missing: /releases/hats/new/12.js)")).toHaveLength(
    1,
  );
});

test("only so many visitors are kept, by no address, and passers-by crowd out none who came", async () => {
  const shop = await startCanary();
  await browse(shop, range(4), "/hats");
  await reportAll(shop, range(4));
  for (const batch of range(3)) {
    await rulings(shop);
    shop.clock.now += 1;
    const pass = (number: number) => shop.app.inject({ url: "/", headers: visitor(number) });
    for (const number of range(180, 10 + batch * 180)) await pass(number);
  }
  await rulings(shop);
  const rows = shop.db.selectFrom("releaseWitnesses").selectAll().where("release", "=", "new");
  expect(await rows.execute()).toHaveLength(504);
  expect(JSON.stringify(await rows.execute())).not.toContain("10.0.");

  await browse(shop, [4], "/hats");
  await reportAll(shop, [4]);
  expect(await rulings(shop)).toMatchObject([{ action: "end canary" }]);
});
