import { expect, onTestFinished, test, vi } from "vitest";
import { remote } from "../../test/builds";
import { crowdedShop } from "../../test/crowded-shop";
import { Crew } from "./crew";
import { defaultLimits } from "./limits";

test("the queue is bounded, and private pages go first and have room of their own", async () => {
  const shop = await crowdedShop();
  await shop.hold("/hats/block");
  const waiting = [await shop.enqueue("/hats/1"), await shop.enqueue("/bags")];
  expect((await shop.get("/nowhere")).headers.get("x-stand-in")).toBe("refusal");
  waiting.push(await shop.enqueue("/till"));

  shop.release();
  for (const { reply } of waiting) expect((await reply).status).toBe(200);
  expect(shop.begun).toEqual(["/hats/block", "/till", "/hats/1", "/bags"]);
});

test("a page is not rendered once all who waited for it have left", async () => {
  const shop = await crowdedShop();
  await shop.hold("/hats/block");
  const leaving = new AbortController();
  await shop.enqueue("/hats/alone", leaving.signal);
  await shop.enqueue("/hats/shared", leaving.signal);
  const arrived = () => shop.logs.filter((line) => line.includes("/hats/shared"));
  const staying = shop.read("/hats/shared");
  await shop.until(arrived).toHaveLength(2);

  leaving.abort();
  await shop.until(shop.queued).toBe(1);
  shop.release();
  expect(await staying).toBe("Rendered /hats/shared");
  expect(shop.begun).toEqual(["/hats/block", "/hats/shared"]);
});

test("waiting too long ends the wait, and is no part's failure", async () => {
  const shop = await crowdedShop({ queue: 8 }, { isApiCrowded: () => true });
  await shop.hold("/bags?block");
  const waiting = [];
  for (let visit = 0; visit < 8; visit++) waiting.push(await shop.enqueue(`/hats/${visit}`));
  shop.clock.now += 2000;
  for (const { reply } of waiting) expect((await reply).status).toBe(503);

  shop.release();
  expect(await shop.read("/hats/9")).toBe("Rendered /hats/9");
  for (const { live } of (await shop.status()).parts) expect(live.errors).toEqual([]);
});

test("a remote whose pages wait on something slow leaves the places to others", async () => {
  const shop = await crowdedShop();
  const held = [];
  for (const visit of [1, 2, 3]) held.push(await shop.hold(`/hats/wait-${visit}`));
  expect((await shop.get("/hats/4")).headers.get("x-stand-in")).toBe("blank");
  expect(await shop.read("/bags")).toBe("Rendered /bags");

  shop.release();
  for (const { reading } of held) expect(await reading).toContain("Rendered");
  expect(await shop.read("/hats/4")).toBe("Rendered /hats/4");
});

test("a queue that lasts gets more workers, up to the limit, and they end when idle", async () => {
  const shop = await crowdedShop({ workers: 2 });
  const workers = () => shop.gateway.renderLoad().workers;
  await shop.hold("/hats/block-1");
  const before = workers();
  await shop.hold("/hats/block-2");
  const { reply } = await shop.enqueue("/bags");
  expect(workers()).toBe(before + 1);

  shop.release();
  expect((await reply).status).toBe(200);
  shop.clock.now += 30_000;
  await shop.until(workers).toBe(before);
});

test("a worker renders one page at a time while the main thread cannot keep up", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const threadAt = (share: number) => ({ forget() {}, share: vi.fn(() => share) });
  const mainThread = threadAt(1);
  const worker = { alive: true, ready: true, placesTaken: 0, load: threadAt(1), pagesOf: () => 0 };
  const crew = new Crew({
    limits: defaultLimits(),
    mainThread,
    now: Date.now,
    mostWorkers: () => 1,
    startWorker: () => worker,
  });
  const start = () => worker.placesTaken++;
  for (let page = 0; page < 10; page++) crew.enqueue({ part: "hats", isWanted: () => true, start });
  const takenOnceAllHaveEnded = () => {
    worker.placesTaken = 0;
    vi.advanceTimersToNextTimer();
    return worker.placesTaken;
  };
  expect([worker.placesTaken, takenOnceAllHaveEnded()]).toEqual([4, 1]);
  mainThread.share.mockReturnValue(0.9);
  expect(takenOnceAllHaveEnded()).toBe(4);
});

test("a full queue stops neither a deploy nor a preview", async () => {
  const shop = await crowdedShop({ queue: 1 });
  await shop.hold("/hats/block");
  await shop.enqueue("/hats/1");
  const preview = await shop.ship("previews", [remote("caps")]);
  const [cookie = ""] = (await shop.get(preview.body.url)).headers.getSetCookie();
  expect(await shop.read("/caps", { cookie: cookie.split(";")[0]! })).toBe("caps");
  expect((await shop.deploy(remote("belts"))).status).toBe(200);
});
