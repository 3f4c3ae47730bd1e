import { expect, test } from "vitest";
import { crowdedShop } from "../../test/crowded-shop";

const headersOf = (reply: Response) => Object.fromEntries(reply.headers);

test("past capacity: the cached page, an older copy, a blank page, and last a refusal", async () => {
  let isApiCrowded = false;
  const counted: string[] = [];
  const observer = { served() {}, failed() {}, stoodIn: (kind: string) => counted.push(kind) };
  const options = { observer, isApiCrowded: () => isApiCrowded };
  const shop = await crowdedShop({ pagesOfPart: 1 }, options);
  await shop.read("/hats/1");
  await shop.hold("/hats/wait");

  const cached = await shop.get("/hats/1");
  expect([cached.status, cached.headers.get("x-stand-in")]).toEqual([200, null]);

  shop.clock.now += 60_000;
  const older = await shop.get("/hats/1");
  expect(older.status).toBe(200);
  expect(headersOf(older)).toMatchObject({ "x-stand-in": "older", age: "60" });
  expect(await older.text()).toContain("Rendered /hats/1");

  shop.clock.now += 1;
  const unkept = { "retry-after": "5", "cache-control": "private, no-store" };
  const blank = await shop.get("/hats/1");
  expect(blank.status).toBe(503);
  expect(headersOf(blank)).toMatchObject({ ...unkept, "x-stand-in": "blank" });
  expect(await blank.text()).toContain("Left to the browser");

  isApiCrowded = true;
  const refusal = await shop.get("/hats/1");
  expect(refusal.status).toBe(503);
  expect(headersOf(refusal)).toMatchObject({ ...unkept, "x-stand-in": "refusal" });
  expect(await refusal.text()).toMatch(/--color-ground:pink.*The shop is very busy/s);
  expect(counted).toEqual(["older", "blank", "refusal"]);

  shop.release();
  await shop.until(() => shop.read("/hats/2")).toBe("Rendered /hats/2");
  expect((await shop.get("/hats/1")).headers.get("x-stand-in")).toBeNull();
});

test("a page that only the shell knows gets a blank page too, and an unknown address none", async () => {
  const shop = await crowdedShop({ pagesOfPart: 1 });
  await shop.read("/unlisted");
  await shop.hold("/unlisted?wait");
  const standIn = async (url: string) => (await shop.get(url)).headers.get("x-stand-in");
  expect([await standIn("/unlisted?page=2"), await standIn("/unknown")]).toEqual([
    "blank",
    "refusal",
  ]);
});

test("a blank page needs no worker once it is made", async () => {
  const shop = await crowdedShop({ pagesOfPart: 1 });
  await shop.hold("/hats/wait");
  const first = await (await shop.get("/hats/1?secret")).text();
  await shop.hold("/bags?block");
  expect(await (await shop.get("/hats/2")).text()).toBe(first);
  expect(shop.queued()).toBe(0);
});
