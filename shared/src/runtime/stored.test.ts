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

async function openPage(localStorage) {
  vi.resetModules();
  vi.stubGlobal("window", Object.assign(new EventTarget(), { localStorage }));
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
