import { publishedEvents, runStart } from "poshak/remote-kit/testing/events";
import { bus } from "poshak/shared/runtime/bus";
import { session } from "poshak/shared/runtime/session";
import { expect, test } from "vitest";
import { balance } from "./points";

const order = (total) =>
  bus.publish({ type: "order-placed", trackingId: "A", lines: [], total, payment: "cash" });

test("a start under test hears earlier and later events, with its messages", async () => {
  order(193_000);
  await runStart({ locale: "bn" });
  order(50_000);
  expect(publishedEvents("mf-points:earned")).toEqual([
    { type: "mf-points:earned", points: 19, reason: "Your order" },
    { type: "mf-points:earned", points: 5, reason: "Your order" },
  ]);
  expect(balance.get()).toBe(24);
});

test("neither a start nor its events outlive their test", () => {
  order(193_000);
  expect(publishedEvents().map(({ type }) => type)).toEqual(["order-placed"]);
});

test("a personal store is named after its remote, and a logout erases it", () => {
  balance.update(() => 7);
  expect({ ...localStorage }).toEqual({ "personal:@mf-points/balance": "7" });
  session.logout();
  expect([balance.get(), localStorage.length]).toEqual([0, 0]);
});
