// @vitest-environment happy-dom
import { allEvents, bus } from "poshak/shared/runtime/bus";
import { cart } from "poshak/shared/runtime/cart";
import { session } from "poshak/shared/runtime/session";
import { config } from "rxjs";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { shirt } from "../../test/cart-items";
import { catchUp } from "../page/catch-up";
import { publishPageView } from "../page/page-view";
import { createPersonalStore } from "../storage/personal-store";

let events = [];
beforeEach(() => {
  localStorage.clear();
  events = [];
  const recording = allEvents.subscribe((event) => event.type !== "stored" && events.push(event));
  return () => recording.unsubscribe();
});

test("the cart publishes the pieces that came and went, and nothing for what changed nothing", () => {
  const item = { ...shirt, stock: 3 };
  for (let tap = 0; tap < 4; tap++) cart.add(item);
  cart.update((lines) => lines.map((line) => ({ ...line, price: 5 })));
  cart.decrease(item, 0);
  cart.decrease(item);
  cart.increase(item);
  cart.remove(item);
  cart.remove(item);
  cart.increase(item);
  cart.add(item);
  cart.clear();
  expect(events.map(({ type, line, cart }) => [type, line.quantity, cart[0]?.quantity])).toEqual([
    ["cart-line-added", 1, 1],
    ["cart-line-added", 1, 2],
    ["cart-line-added", 1, 3],
    ["cart-line-removed", 1, 2],
    ["cart-line-added", 1, 3],
    ["cart-line-removed", 3, undefined],
    ["cart-line-added", 1, 1],
    ["cart-line-removed", 1, undefined],
  ]);
  expect(events[0].line).toMatchObject(item);
});

test("a login is published with the user's id alone, and a new token is not a login", () => {
  session.login({ USER_ID: 7, EMAIL: "rina@mail.example" }, "first");
  session.login({ USER_ID: 7 }, "second");
  session.login({ USER_ID: 8 });
  session.logout();
  expect(events).toEqual([
    { type: "logged-in", userId: "7" },
    { type: "logged-in", userId: "8" },
    { type: "logged-out" },
  ]);
});

test("a private page's address is not published", () => {
  const routes = [{ path: "/payment/:id", private: true }, { path: "/men" }];
  const view = (pathname) => publishPageView([{ name: "a", routes }], { pathname, search: "?a=1" });
  view("/bn/payment/secret");
  view("/men");
  expect(events).toMatchObject([
    { path: "/payment/:id", search: "", locale: "bn" },
    { path: "/men", search: "?a=1", locale: "en" },
  ]);
});

test("a listener that throws stops neither the publisher, the next listener nor itself", async () => {
  const [thrown, next] = [vi.fn(), vi.fn()];
  config.onUnhandledError = thrown;
  const listening = bus.on("cart-line-added").subscribe(() => {
    throw new Error("broken");
  });
  listening.add(bus.on("cart-line-added").subscribe(next));
  onTestFinished(() => listening.unsubscribe());
  expect([cart.add(shirt), cart.add(shirt)]).toEqual([{ ok: true }, { ok: true }]);
  expect(next).toHaveBeenCalledTimes(2);
  await vi.waitFor(() => expect(thrown).toHaveBeenCalledTimes(2));
});

test("a late listener hears what it missed, in order across types, and nobody else hears it again", () => {
  const missed = [{ type: "logged-in" }, { type: "searched" }, { type: "logged-in" }];
  const [heard, heardByView] = [[], []];
  const searches = bus.on("searched");
  const listening = catchUp({
    takeMissed: () => missed.splice(0),
    start() {
      searches.subscribe(({ type }) => heard.push(type));
      bus.on("logged-in").subscribe(({ type }) => heard.push(type));
      bus.publish({ type: "searched" });
    },
  });
  listening.add(searches.subscribe(({ type }) => heardByView.push(type)));
  onTestFinished(() => listening.unsubscribe());
  missed.push({ type: "logged-in" });
  bus.publish({ type: "searched" });
  expect(heard).toEqual([
    "logged-in",
    "searched",
    "logged-in",
    "searched",
    "logged-in",
    "searched",
  ]);
  expect([heardByView.length, events.length]).toEqual([1, 2]);
});

test("two remotes' personal stores of one name are apart, and a logout erases both", () => {
  const [first, second] = ["mf-a", "mf-b"].map((part) => {
    vi.stubGlobal("POSHAK_PART", part);
    return createPersonalStore({ name: "points", read: Number });
  });
  first.update(() => 1);
  second.update(() => 2);
  expect([first.get(), second.get()]).toEqual([1, 2]);
  session.logout();
  expect([first.get(), second.get(), localStorage.length]).toEqual([0, 0, 0]);
});
