import { afterEach, expect, test, vi } from "vitest";
import { shirt } from "../../test/cart-items";

afterEach(() => vi.unstubAllGlobals());

/** As in a browser, the stored keys are the object's own. */
function storageWith(entries = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), entries);
  return storage;
}

async function openPage(localStorage, sessionStorage?) {
  vi.resetModules();
  vi.stubGlobal("window", Object.assign(new EventTarget(), { localStorage, sessionStorage }));
  return {
    ...(await import("./cart")),
    ...(await import("./session")),
    ...(await import("./stored")),
  };
}

test("the cart is stored in the core shape, keeping a newer release's fields", async () => {
  const line = {
    PRODUCT_ID: 1,
    PRODUCT_NAME: "Oxford Shirt",
    PRICE: 1490.5,
    IMAGE_URL: "/shirt.webp",
    VARIANT: 10,
    SIZE: "M",
    sizeQuantity: 50,
    GIFT_WRAP: true,
  };
  const storage = storageWith({ cart: JSON.stringify([{ ...line, QUANTITY: 1 }]) });
  const { cart } = await openPage(storage);
  cart.increase(shirt);
  expect(JSON.parse(storage.cart)).toEqual([{ ...line, QUANTITY: 2 }]);
  cart.clear();
  expect(storage.cart).toBe("[]");
});

test("a change starts from what another tab stored, and subscribers hear of that", async () => {
  const storage = storageWith();
  const { cart } = await openPage(storage);
  cart.add(shirt);
  const listener = vi.fn();
  cart.subscribe(listener);
  storage.cart = storage.cart.replace('"QUANTITY":1', '"QUANTITY":7');
  window.dispatchEvent(Object.assign(new Event("storage"), { key: "cart" }));
  expect(listener).toHaveBeenCalledOnce();
  cart.add(shirt);
  expect(cart.get()).toMatchObject([{ quantity: 8 }]);
});

const refuse = () => {
  throw new Error("Refused");
};

test.each([
  ["missing", null],
  ["blocked", { getItem: refuse, setItem: refuse, removeItem: refuse }],
  ["full", { getItem: () => null, setItem: refuse, removeItem: () => {} }],
])("memory stands in when storage is %s", async (_state, storage) => {
  const { cart, session } = await openPage(storage);
  cart.add(shirt);
  cart.add(shirt);
  session.login({ USER_ID: 7 }, "abc");
  expect(cart.get()).toMatchObject([{ quantity: 2 }]);
  expect(session.get()).toMatchObject({ userId: "7", token: "abc" });
  session.logout();
  expect(session.get()).toEqual({ user: null, userId: undefined, token: null });
});

test("what a full storage refuses outlives the page, unless it is personal", async () => {
  const full = { getItem: () => null, setItem: refuse, removeItem: () => {} };
  const tab = storageWith();
  const first = await openPage(full, tab);
  first.cart.add(shirt);
  first.session.login({ USER_ID: 7 }, "abc");
  first.createStore({ key: "personal:note", read: String }).update(() => "Rina");
  expect(Object.keys(tab)).toEqual(["unsaved:cart"]);

  const freed = storageWith();
  const { cart } = await openPage(freed, tab);
  cart.increase(shirt);
  expect(JSON.parse(freed.cart)).toMatchObject([{ QUANTITY: 2 }]);
  expect(Object.keys(tab)).toEqual([]);
});

test.each(["{not json", "[1, 2]", "null", "বাংলা", ""])("%j reads as nothing", async (text) => {
  const { cart, session } = await openPage(storageWith({ cart: text, user: text, token: text }));
  expect(cart.get()).toEqual([]);
  expect(session.get()).toEqual({ user: null, userId: undefined, token: null });
});

test("logging out erases the user, the token and personal details, but not the cart", async () => {
  const storage = storageWith({ "personal:checkout": "{}", cart: "[]" });
  const { session } = await openPage(storage);
  session.login({ USER_ID: 7 }, "abc");
  expect({ ...storage }).toMatchObject({ user: '{"USER_ID":7}', token: "abc" });
  session.logout();
  expect(Object.keys(storage)).toEqual(["cart"]);
});

test("the server keeps no shopper's cart", async () => {
  vi.resetModules();
  const { cart } = await import("./cart");
  cart.add(shirt);
  expect(cart.get()).toEqual([]);
});

test("a logout in another tab erases personal data that this tab could keep only in memory", async () => {
  const full = Object.assign(storageWith(), {
    setItem() {
      throw new Error("full");
    },
  });
  const { createStore } = await openPage(full);
  const points = createStore({ key: "personal:points", read: Number });
  points.update(() => 5);
  expect(points.get()).toBe(5);
  window.dispatchEvent(Object.assign(new Event("storage"), { key: "user", newValue: null }));
  expect(points.get()).toBe(0);
});
