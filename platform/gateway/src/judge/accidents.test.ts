import { expect, test } from "vitest";
import { shell } from "../../test/builds";
import { browse, canary, hats, part, range, rulings, startShop, visitor } from "../../test/judging";

const leak = (kept: string) => `(globalThis.kept ??= []).push(${kept})`;

test.each([
  ["never answers", "await new Promise(() => {})", "longer than 1000 ms"],
  ["loops for ever", "for (;;);", "blocked the render worker"],
])("a canary that %s ends alone", async (_name, fault, message) => {
  const shop = await startShop({ renderDeadlineMs: 1000 });
  await canary(shop, part("bags", "new"));
  await canary(shop, hats("new", fault));
  await Promise.all(
    range(3).flatMap((one) => ["/hats", "/bags"].map((path) => shop.read(path, visitor(one)))),
  );
  expect(await rulings(shop)).toMatchObject([
    { part: "hats", reason: expect.stringContaining(message) },
  ]);
  expect([await shop.read("/hats"), await shop.read("/bags")]).toEqual(["old", "new"]);
});

test.each([
  // The innocent needs more than is left at the end, so the worker's heap runs out in its page.
  ["its heap", "new Array(500_000).fill(0.5)", "globalThis.last = new Array(2_000_000).fill(0.5)"],
  ["buffers", "Buffer.allocUnsafeSlow(4_000_000)", ""],
])(
  "a leak in %s is put down to the release that leaks, whichever ran last",
  async (_name, kept, innocent) => {
    const shop = await startShop();
    await canary(shop, part("bags", "new", innocent));
    await canary(shop, hats("new", leak(kept)));
    const pages = await browse(shop, range(150), (number) => (number % 2 ? "/hats" : "/bags"));
    expect(pages).not.toContain("Left to the browser");
    expect(await rulings(shop)).toMatchObject([
      { part: "hats", reason: expect.stringMatching(/leaks (39|40)\d\d kB/) },
    ]);
    expect((await shop.status()).parts[0].canary).toMatchObject({ release: "new", errors: [] });
  },
);

test("all canaries share one worker, and its crash pauses nothing on the live side", async () => {
  const thread = `process.getBuiltinModule("node:worker_threads").threadId`;
  const old = hats("old", `if (request.url === "/hats/exit") process.exit(1); return ${thread}`);
  const shop = await startShop({}, [shell(), old]);
  const live = await shop.read("/hats");
  for (const name of ["bags", "caps", "ties"]) await canary(shop, part(name, "new"), 50);
  const threads = await browse(shop, range(40), "/hats");
  expect(new Set(threads).size).toBe(2);

  const [onLive, onCanary] = [threads.indexOf(live), threads.findIndex((one) => one !== live)];
  await browse(shop, [onCanary], "/hats/exit");
  expect(await browse(shop, [onLive, onCanary], "/hats")).toEqual([live, "Left to the browser"]);
});

test("a slow API, which makes pages miss their deadline, ends nothing", async () => {
  let answer = async () => {};
  const callApi = async () => answer().then(() => ({ status: 200, headers: {}, body: "" }));
  const shop = await startShop({ callApi, renderDeadlineMs: 1000 });
  await canary(shop, hats("new"));
  answer = () => new Promise(() => {});
  await Promise.all(range(4).map((one) => shop.read("/hats", visitor(one))));
  answer = async () => {};
  expect(await rulings(shop)).toEqual([]);
});

test("a canary that calls the API without end cannot plead that the API failed it", async () => {
  // Each render counts its own calls, because a hearing may be rendering beside a visitor.
  const callApi = async ({ path }) => ({
    status: path === "/api/more/300" ? 429 : 200,
    headers: {},
    body: "",
  });
  const shop = await startShop({ callApi });
  const loop = `for (let n = 1; (await api({ path: "/api/more/" + n })).status === 200; n++);
    result.status = 503`;
  await canary(shop, hats("new", loop));
  await browse(shop, range(3), "/hats");
  expect(await rulings(shop)).toMatchObject([{ part: "hats", action: "end canary" }]);
});

test("being too busy to render ends nothing", async () => {
  const renderLimits = { workers: 1, places: 1, pagesOfPart: 1, queue: 1, waitMs: 2000 };
  const shop = await startShop({ renderLimits });
  await canary(shop, hats("new", "for (const until = Date.now() + 50; Date.now() < until; );"));
  const pages = await Promise.all(range(20).map((one) => shop.read(`/hats/${one}`, visitor(one))));
  expect(pages.filter((page) => page !== "new").length).toBeGreaterThan(3);
  expect(await rulings(shop)).toEqual([]);
});
