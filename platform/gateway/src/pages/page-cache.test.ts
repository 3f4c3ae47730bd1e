import { randomBytes } from "node:crypto";
import { expect, test, vi } from "vitest";
import type { Reading } from "../cache/reading";
import { visitorApi } from "../render/visitor-api";
import { Page } from "./page";
import { PageCache } from "./page-cache";

const STAYING = { address: "127.0.0.1", isWaiting: () => true };

function pageOf(html: string, readings: Reading[] = [], changes: object = {}) {
  const result = { status: 200, storage: "shared", lasting: true, failures: [], html, ...changes };
  const conduct = { sound: [], faults: [] };
  return new Page({ result, ran: [], readings, conduct } as never, "policy", { part: "shirts" });
}

/** A cache of pages that show a price, from an API whose tags the test retires. */
function openCache({ tags = "price", reports = true } = {}) {
  const clock = { now: 1_000_000 };
  const api = { price: 1, calls: 0, isDown: false, retired: [] as string[] };
  const context: any = {
    now: () => clock.now,
    renderDeadlineMs: 5000,
    async callApi() {
      api.calls++;
      const headers = { date: String(clock.now), ...(tags && { "cache-tags": tags }) };
      return { status: api.isDown ? 503 : 200, headers, body: api.price };
    },
    async retiredTags() {
      if (api.isDown) throw new Error("The database is down.");
      return api.retired.splice(0);
    },
  };
  const cache = new PageCache(reports ? context : { ...context, retiredTags: undefined }, () => 1);
  const render = vi.fn(async () => {
    const readings: Reading[] = [];
    const { status, body } = await visitorApi(context, "", readings)({ path: "/api/price" });
    return status === 200 ? pageOf(`Tk ${body}`, readings) : pageOf("Down", readings, { status });
  });
  const read = async (key = "/shirt", how: typeof render | (() => Promise<Page>) = render) =>
    String(await (await cache.get(key, STAYING, how))!.body(null, "tight"));
  const later = (ms: number, key?: string) => {
    clock.now += ms;
    return read(key);
  };
  const reprice = (price: number) => Object.assign(api, { price, retired: ["price"] });
  return { cache, clock, api, render, read, later, reprice };
}

function gate() {
  let open = () => {};
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

test("a page outlives other tags' retirement, and its own if the API says the same", async () => {
  const { api, render, read, later, reprice } = openCache();
  await Promise.all([read(), read("/polo")]);
  api.retired = ["other"];
  expect([await later(60_000), api.calls]).toEqual(["Tk 1", 2]);

  reprice(1);
  expect([await later(500), await read("/polo"), api.calls]).toEqual(["Tk 1", "Tk 1", 3]);
  expect(render).toHaveBeenCalledTimes(2);

  reprice(2);
  expect([await later(500), await read("/polo")]).toEqual(["Tk 2", "Tk 2"]);
});

test("a call that names no tags is asked again, so no write has to report it", async () => {
  const { api, render, read, later } = openCache({ tags: "" });
  await read();
  expect([await later(499), api.calls]).toEqual(["Tk 1", 1]);
  expect([await later(1), api.calls]).toEqual(["Tk 1", 2]);
  expect(render).toHaveBeenCalledTimes(1);
  api.price = 2;
  expect(await later(500)).toBe("Tk 2");
});

test("behind another backend, a page lives four seconds whatever its tags", async () => {
  const { api, read, later } = openCache({ reports: false });
  await read();
  api.price = 2;
  expect([await later(3999), await later(1)]).toEqual(["Tk 1", "Tk 2"]);
});

test("a write during a render reaches those who came after it, though it was heard of first", async () => {
  const { clock, render, read, later, reprice } = openCache();
  await read("/polo");
  const [hasRead, mayEnd] = [gate(), gate()];
  const early = read("/shirt", async () => {
    const page = await render();
    hasRead.open();
    return mayEnd.opened.then(() => page);
  });
  await hasRead.opened;
  reprice(2);
  expect(await later(1000, "/polo")).toBe("Tk 2");
  const late = [read(), read()];
  clock.now += 1000;
  mayEnd.open();

  expect(await Promise.all([early, ...late])).toEqual(["Tk 1", "Tk 2", "Tk 2"]);
  expect(render).toHaveBeenCalledTimes(4);
});

test("a flood of retirements is forgotten without losing one", async () => {
  const { api, read, later, reprice } = openCache();
  await read();
  reprice(2);
  api.retired.push(...Array.from({ length: 30_000 }, (_, at) => `other:${at}`));
  expect(await later(500)).toBe("Tk 2");
});

test("while the database is down a page has its short life, and afterwards needs no render", async () => {
  const { api, render, read, later } = openCache();
  await read();
  api.isDown = true;
  expect([await later(3000), await later(1000)]).toEqual(["Tk 1", "Down"]);
  api.isDown = false;
  expect(await later(1000)).toBe("Tk 1");
  expect(render).toHaveBeenCalledTimes(2);
});

test("a change shows though the clock was set back", async () => {
  const { read, later, reprice } = openCache();
  await read();
  await later(60_000);
  reprice(2);
  expect(await later(-30_000)).toBe("Tk 2");
});

test("a shared render is wanted until its last visitor leaves, and all get its refusal", async () => {
  const { cache } = openCache();
  const waiting = [true, true];
  const mayEnd = gate();
  const render = vi.fn((_isWanted: () => boolean) => mayEnd.opened.then(() => undefined));
  const pages = waiting.map((_, at) =>
    cache.get("/shirt", { ...STAYING, isWaiting: () => waiting[at]! }, render),
  );
  const [isWanted] = render.mock.calls[0]!;
  waiting[0] = false;
  expect(isWanted()).toBe(true);
  waiting[1] = false;
  expect(isWanted()).toBe(false);

  mayEnd.open();
  expect(await Promise.all(pages)).toEqual([undefined, undefined]);
  expect(render).toHaveBeenCalledTimes(1);
});

test("an older copy is aged from when it was last true, and goes with its page", async () => {
  const { cache, clock, read, later, reprice } = openCache();
  await read();
  await later(60_000);
  reprice(2);
  clock.now += 2000;
  expect(await cache.get("/shirt", STAYING, async () => undefined)).toBeUndefined();
  const { page, ageMs } = cache.older("/shirt")!;
  expect([String(await page.body(null, "tight")), ageMs]).toEqual(["Tk 1", 2500]);

  await read("/shirt", async () => pageOf("Gone", [], { status: 404 }));
  expect(cache.older("/shirt")).toBeUndefined();
});

test("made-up queries fill only their own shelf, by the size of what is really held", async () => {
  const { cache, read } = openCache();
  await read();
  const keys = Array.from({ length: 40 }, (_, at) => `/shirt?junk=${at}`);
  const noise = randomBytes(500_000).toString("base64");
  for (const key of keys) await read(key, async () => pageOf(noise));

  const held = keys.flatMap((key) => cache.older(key)?.page ?? []);
  const bodies = await Promise.all(held.map((page) => page.body("gzip", "tight")));
  const bytes = bodies.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  expect(bytes).toBeGreaterThan(15_000_000);
  expect(bytes).toBeLessThan(16_000_000);
  expect(cache.older("/shirt")).toBeDefined();
});
