import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const FALLBACK = "Left to the browser";

/** The remote passes its trial, and misbehaves once the API's answer is "break". */
async function startBroken(fault: string, options = {}) {
  const page = `if ((await api({ path: "/api/hats" })).body === "break") { ${fault} } return "hats"`;
  const shop = await startGateway([shell(), remote("hats", { page }), remote("bags")], options);
  shop.api.body = "break";
  return shop;
}

const short = { renderDeadlineMs: 2000 };

test.each([
  ["throws", "throw new Error('No hats')", "No hats", {}],
  ["never answers", "await new Promise(() => {})", "longer than 2000 ms", short],
  ["loops for ever", "for (;;);", "blocked the render worker", short],
  ["exits", "process.exit(1)", "ended the render worker", {}],
  [
    "fills the memory",
    "for (const kept = []; ; ) kept.push(new Array(100_000).fill(0.5));",
    "memory limit",
    { renderDeadlineMs: 50_000 },
  ],
])("a remote that %s costs only its own area", async (_name, fault, message, options) => {
  const shop = await startBroken(fault, options);
  const pages = await Promise.all(["/hats", "/bags", "/"].map((path) => shop.read(path)));
  expect(pages).toEqual([FALLBACK, "bags", "Home"]);
  const [bags, hats] = (await shop.status()).parts;
  expect(hats.live.errors).toMatchObject([
    { source: "server", count: 1, message: expect.stringContaining(message) },
  ]);
  expect(bags.live.errors).toEqual([]);

  shop.api.body = "mended";
  shop.clock.now += 300_000;
  expect(await shop.read("/hats")).toBe("hats");
});

test("a remote that keeps failing is left alone for a while", async () => {
  const shop = await startBroken("throw new Error('No hats')");
  shop.api.calls.length = 0;
  for (let visit = 0; visit < 8; visit++) expect(await shop.read("/hats")).toBe(FALLBACK);
  expect(shop.api.calls).toHaveLength(5);
  shop.api.body = "mended";
  shop.clock.now += 10_000;
  expect(await shop.read("/hats")).toBe("hats");
});

test("a filler's failures are recorded, and cost neither the cache nor its remote's pages", async () => {
  const shop = await startBroken(`result.storage = "shared";
    result.failures.push({ part: "bags", slot: "below", message: "No bags" });`);
  shop.api.calls.length = 0;
  for (const visit of [1, 2, 3, 4, 5, 6, 6]) await shop.read(`/hats?page=${visit}`);
  expect(shop.api.calls).toHaveLength(6);
  expect(await shop.read("/bags")).toBe("bags");
  expect((await shop.status()).parts[0].live.errors).toMatchObject([{ message: "No bags" }]);
});

test("an error outside a render is put down to its remote and costs no page", async () => {
  const shop = await startBroken("Promise.reject(new Error('Forgotten'))");
  expect(await shop.read("/hats")).toBe("hats");
  await expect
    .poll(async () => (await shop.status()).parts[1].live.errors, { timeout: 20_000 })
    .toMatchObject([{ message: "Forgotten" }]);
});

test("a remote sees no settings and can change nothing through the API", async () => {
  const page = `const order = api({ method: "POST", path: "/api/orders" });
    return Object.keys(process.env).length + " " + await order.then(() => "sent", () => "refused")`;
  const shop = await startGateway([shell(), remote("hats", { page })]);
  expect(await shop.read("/hats")).toBe("0 refused");
  expect(shop.api.calls).toEqual([]);
});

test("when the shell itself fails, the visitor gets a plain page with Retry", async () => {
  const server = `exports.render = async ({ url }) => {
    if (url !== "/") throw new Error("A secret");
    return { status: 200, html: "", storage: "fresh", inlineScripts: [], failures: [] };
  }`;
  const shop = await startGateway([shell({ server })]);
  const response = await shop.get("/hats");
  const html = await response.text();
  expect(response.status).toBe(503);
  expect(html).toContain("Retry");
  expect(html).not.toContain("A secret");
  expect((await shop.get("/")).status).toBe(200);
});

test("a rush that keeps the worker busy beyond the deadline is not taken for a hang", async () => {
  const page = `for (const until = Date.now() + 50; Date.now() < until; ); return "hats"`;
  const shop = await startGateway([shell(), remote("hats", { page })], short);
  const pages = await Promise.all(Array.from({ length: 70 }, (_, n) => shop.read(`/hats?${n}`)));
  expect(new Set(pages)).toEqual(new Set(["hats"]));
});

test("a main thread that is held up beyond the deadline is not taken for a slow remote", async () => {
  const page = `return request.url.includes("held") ? (await api({ path: "/api/hats" })).body : ""`;
  async function callApi() {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, short.renderDeadlineMs * 1.1);
    return { status: 200, headers: {}, body: "hats" };
  }
  const shop = await startGateway([shell(), remote("hats", { page })], { ...short, callApi });
  expect(await shop.read("/hats?held")).toBe("hats");
  expect((await shop.status()).parts[0].live.errors).toEqual([]);
});

test("a filler that is late is recorded only if the API answered it promptly", async () => {
  const page = `const { body } = await api({ path: "/api/hats" });
    if (body === "late") result.failures.push({ part: "hats", slot: "below", message: "Late", excusable: true });
    return "hats"`;
  const api = { body: "", heldMs: 0 };
  async function callApi() {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, api.heldMs);
    return { status: 200, headers: {}, body: api.body };
  }
  const shop = await startGateway([shell(), remote("hats", { page })], { callApi });
  const errors = async () => (await shop.status()).parts[0].live.errors;

  Object.assign(api, { body: "late", heldMs: 1100 });
  await shop.read("/hats");
  expect(await errors()).toEqual([]);

  api.heldMs = 0;
  await shop.read("/hats");
  expect(await errors()).toMatchObject([{ message: "Late", count: 1 }]);
});
