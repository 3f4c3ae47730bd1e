// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
  for (const level of ["error", "warn"]) vi.spyOn(console, level).mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});

/** A document in which `mf-a` has yet to start. */
async function openDocument({ outlined = false } = {}) {
  const { bus } = await import("poshak/shared/runtime/bus");
  const { keepMissed } = await import("./missed-events");
  const { runStarts } = await import("./run-starts");
  const waiting = new Set(["mf-a"]);
  const missed = keepMissed(waiting);
  const page = { locale: "en", outlined, remotes: [{ name: "mf-a", modules: {} }] };
  const reports = [];
  const report = (part, { message }) => reports.push(`${part}: ${message}`);
  async function run(start) {
    runStarts(page, { loadModules: async () => [{ default: start }], report }, waiting, missed);
    await vi.advanceTimersByTimeAsync(0);
  }
  return { bus, run, reports };
}

test("a start that never finishes is reported after ten seconds, and goes on listening", async () => {
  const { bus, run, reports } = await openDocument();
  const heard = vi.fn();
  await run(() => new Promise(() => bus.on("searched").subscribe(heard)));
  await vi.advanceTimersByTimeAsync(9999);
  expect(reports).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(reports).toEqual(["mf-a: Its start did not finish."]);
  bus.publish({ type: "searched" });
  expect(heard).toHaveBeenCalledOnce();
});

test("a start whose code is asked for twice runs once, and is not reported", async () => {
  const { run, reports } = await openDocument();
  const start = vi.fn();
  await Promise.all([run(start), run(start)]);
  await vi.runAllTimersAsync();
  expect([start.mock.calls.length, reports]).toEqual([1, []]);
});

test("a logout that a start missed erases what it stores of the events before, only", async () => {
  const { bus, run } = await openDocument();
  bus.publish({ type: "searched", text: "before" });
  bus.publish({ type: "logged-out" });
  bus.publish({ type: "searched", text: "after" });
  localStorage.setItem("personal:@mf-b/since", "1");
  await run(() =>
    bus.on("searched").subscribe(({ text }) => localStorage.setItem(`personal:@mf-a/${text}`, "1")),
  );
  expect(Object.keys(localStorage).sort()).toEqual([
    "personal:@mf-a/after",
    "personal:@mf-b/since",
  ]);
});

test.each([
  { outlined: true, subscribesFirst: false, warnings: 1 },
  { outlined: true, subscribesFirst: true, warnings: 0 },
  { outlined: false, subscribesFirst: false, warnings: 0 },
])("only a developer is warned of a start that awaits first: %j", async (given) => {
  const { bus, run } = await openDocument(given);
  await run(async () => {
    if (!given.subscribesFirst) await Promise.resolve();
    bus.on("searched").subscribe();
  });
  expect(console.warn).toHaveBeenCalledTimes(given.warnings);
});
