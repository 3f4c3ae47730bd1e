// @vitest-environment happy-dom
import { earlyAction, earlyChoice } from "poshak/shared/page/early";
import { session } from "poshak/shared/runtime/session";
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { holdEarlyActions } from "./hold-early-actions";
import { pendingIntents } from "./intent-queue";
import { markLive } from "./live-areas";
import { showShopperState } from "./show-shopper-state";

const element = (id: string) => document.getElementById(id) as HTMLInputElement;
const tap = (...ids: string[]) => ids.map((id) => element(id).click());
const recorded = () => pendingIntents().map(({ data }) => data);

const DECLARED = {
  add: earlyAction({
    intent: "add",
    data: { productId: 1, variantId: 10 },
    takes: ["size"],
    needs: { size: /^/ },
    shows: { bag: true },
  }),
  heart: earlyAction({ intent: "wish", data: { id: 1 }, shows: { toggle: "wishlist" } }),
  form: earlyAction({
    intent: "send",
    takes: ["email"],
    needs: { email: /@/ },
    shows: { notice: "<b>Sending</b>", resetsForm: true },
  }),
  m: earlyChoice({ size: "M" }),
  l: earlyChoice({ size: "L" }),
};

beforeAll(() => holdEarlyActions());

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  document.documentElement.lang = "en";
  document.body.innerHTML = `
    <a id="bag"><span data-bag='["Bag","Bag, 1 item","Bag, # items"]'></span></a>
    <div data-area="page" data-part="mf-test">
      <input id="m" type="radio" name="size"><input id="l" type="radio" name="size">
      <button id="add" type="button"></button>
      <button id="heart" type="button" aria-pressed="false" data-scope="toggle" data-part="root"></button>
      <form id="form" method="post">
        <input id="email" name="email"><input name="secret" value="1234"><button id="send"></button>
      </form>
    </div>`;
  for (const [id, attributes] of Object.entries(DECLARED)) {
    for (const [name, value] of Object.entries(attributes)) element(id).setAttribute(name, value);
  }
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("each tap is stored with the choice of its moment, and counted before it returns", () => {
  tap("l", "add", "m", "add");
  expect(recorded()).toEqual([
    { productId: 1, variantId: 10, size: "L" },
    { productId: 1, variantId: 10, size: "M" },
  ]);
  expect(element("bag").textContent).toBe("2");
  expect(element("bag").getAttribute("aria-label")).toBe("Bag, 2 items");
});

test("a tap that lacks a size, or adds nothing new, waits for the view", () => {
  tap("add");
  expect([recorded(), element("add").getAttribute("aria-busy")]).toEqual([[], "true"]);
  tap("m", "add");
  expect(element("add").hasAttribute("aria-busy")).toBe(false);
  tap("add");
  expect(recorded()).toHaveLength(1);
  expect(element("bag").textContent).toBe("1");
});

test("a heart shows what is stored, and a tap asks for the opposite of what it shows", () => {
  localStorage.setItem("wishlist", '[null,{"id":1}]');
  showShopperState();
  expect(element("heart").getAttribute("aria-pressed")).toBe("true");
  tap("heart", "heart", "heart");
  expect(recorded().map(({ pressed }) => pressed)).toEqual([false, true, false]);
  expect(element("heart").getAttribute("aria-pressed")).toBe("false");
});

test("a live button queues behind pending intents, and is otherwise the view's", () => {
  tap("heart");
  markLive("page");
  tap("heart");
  expect(recorded().map(({ pressed }) => pressed)).toEqual([true, false]);
  localStorage.clear();
  tap("heart");
  expect(recorded()).toEqual([]);
});

test("a form gives only the fields that it names, and only when they pass", () => {
  element("email").value = "rina";
  tap("send");
  expect([recorded(), element("email").value]).toEqual([[], "rina"]);
  element("email").value = " rina@example.com ";
  tap("send");
  expect([recorded(), element("email").value]).toEqual([[{ email: "rina@example.com" }], ""]);
  expect(document.querySelector("[role=alert]")?.textContent).toBe("<b>Sending</b>");
});

test("what storage will not keep is not acknowledged, and is replayed", () => {
  vi.stubGlobal("localStorage", null);
  const heard = vi.fn();
  element("add").addEventListener("click", heard);
  tap("m", "add", "heart");
  expect(element("bag").textContent).toBe("");
  expect(element("heart").getAttribute("aria-pressed")).toBe("false");
  markLive("page");
  vi.runAllTimers();
  expect(heard).toHaveBeenCalledOnce();
});

test.each([
  ["after an hour", () => vi.advanceTimersByTime(3_600_000)],
  ["at logout", () => session.logout()],
])("an intent is erased %s", (_, happen) => {
  tap("heart");
  expect(recorded()).toHaveLength(1);
  happen();
  expect([recorded(), localStorage.length]).toEqual([[], 0]);
});

test.each(["{not json", "null", '{"id":"x"}'])("%j is no intent, and harms no other", (text) => {
  localStorage.setItem("personal:intent:x", text);
  tap("heart");
  expect(recorded()).toEqual([{ id: 1, pressed: true }]);
});

test("an intent belongs to its area's remote, though a library marks the button as a part", () => {
  tap("heart");
  expect(pendingIntents().map(({ part }) => part)).toEqual(["mf-test"]);
});
