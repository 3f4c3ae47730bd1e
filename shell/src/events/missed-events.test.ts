// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.unstubAllGlobals();
  sessionStorage.clear();
});

/** A document of its own, in the same tab. */
async function openDocument(...waiting) {
  vi.resetModules();
  const target = new EventTarget();
  vi.stubGlobal("addEventListener", target.addEventListener.bind(target));
  const { bus } = await import("poshak/shared/runtime/bus");
  const { keepMissed } = await import("./missed-events");
  const { takeMissed } = await import("./take-missed");
  const missed = keepMissed(new Set(waiting));
  const leave = () => target.dispatchEvent(new Event("pagehide"));
  return { bus, missed, leave, take: (name) => takeMissed(missed, name) };
}

test("missed events pass to the next document, and back to one that Back restores", async () => {
  const first = await openDocument("mf-a");
  first.bus.publish({ type: "searched", text: "polo" });
  first.bus.publish({ type: "stored", key: "cart" });
  first.bus.publish({ type: "mf-b:odd", count: 1n });
  first.leave();

  const second = await openDocument("mf-a", "mf-b");
  second.bus.publish({ type: "logged-out" });
  expect(second.take("mf-b")).toEqual([{ type: "logged-out" }]);
  expect(sessionStorage).toHaveLength(0);
  second.leave();

  expect(first.take("mf-a")).toEqual([{ type: "searched", text: "polo" }, { type: "logged-out" }]);
  expect([first.take("mf-a"), first.take("mf-b"), first.missed]).toEqual([[], [], []]);
});

test("only the latest hundred are kept, and none when nobody waits", async () => {
  for (const [waiting, kept] of [
    [["mf-a"], 100],
    [[], 0],
  ]) {
    const { bus, missed } = await openDocument(...waiting);
    for (let total = 1; total <= 150; total++) bus.publish({ type: "searched", total });
    expect([missed.length, missed[0]?.event.total]).toEqual([kept, kept ? 51 : undefined]);
  }
});

test.each(["{", "7", "null", '{"event":{"type":"a"},"by":"mf-a"}'])(
  "a stored %s is dropped",
  async (text) => {
    sessionStorage.setItem("missed-events", text);
    expect([(await openDocument("mf-a")).take("mf-a"), sessionStorage.length]).toEqual([[], 0]);
  },
);
