import fc from "fast-check";
import { expect, test } from "vitest";
import { anyItem, shirt } from "../../test/cart-items";
import { type Cart, lineKey } from "./line";
import { addItem, decreaseLine, increaseLine, removeLine } from "./rules";
import { readCart, writeCart } from "./stored-cart";
import { itemCount, subTotal } from "./totals";

const seeded = { seed: 20_251_012 };

function cartOf(items): Cart {
  return items.reduce((cart, item) => {
    const raised = addItem(cart, item);
    return raised.ok ? raised.cart : cart;
  }, []);
}

test("a line is a product, a colour and a size", () => {
  const others = [{ size: "L" }, { variantId: 11 }, { productId: 2 }];
  const cart = cartOf([shirt, shirt, ...others.map((other) => ({ ...shirt, ...other }))]);
  expect(cart.map((line) => line.quantity)).toEqual([2, 1, 1, 1]);
});

test("a line stops at the stock of its size", () => {
  const scarce = { ...shirt, stock: 2 };
  expect(increaseLine(cartOf([scarce, scarce]), scarce)).toEqual({ ok: false, available: 2 });
  expect(addItem([], { ...shirt, stock: 0 })).toEqual({ ok: false, available: 0 });
});

test("any run of changes agrees with a plain tally", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("add", "add", "decrease", "remove"), anyItem), {
    size: "medium",
  });
  const property = fc.property(steps, (run) => {
    let cart: Cart = [];
    const tally = new Map();
    for (const [action, item] of run) {
      const key = lineKey(item);
      const { quantity, price } = tally.get(key) ?? { quantity: 0 };
      if (action === "add") {
        const raised = addItem(cart, item);
        expect(raised.ok).toBe(quantity < item.stock);
        if (!raised.ok) continue;
        cart = raised.cart;
        tally.set(key, { quantity: quantity + 1, price: item.price });
      } else {
        cart = action === "remove" ? removeLine(cart, item) : decreaseLine(cart, item);
        if (action === "remove" || quantity <= 1) tally.delete(key);
        else tally.set(key, { quantity: quantity - 1, price });
      }
    }
    const units = [...tally.values()].flatMap(({ quantity, price }) => Array(quantity).fill(price));
    expect(cart.map(lineKey)).toEqual([...tally.keys()]);
    expect(itemCount(cart)).toBe(units.length);
    expect(subTotal(cart)).toBe(units.reduce((sum, price) => sum + price, 0));
  });
  fc.assert(property, seeded);
});

test("storing a cart in taka loses no poisha", () => {
  const property = fc.property(fc.array(anyItem), (items) => {
    const cart = cartOf(items);
    expect(readCart(JSON.parse(JSON.stringify(writeCart(cart))))).toMatchObject(cart);
  });
  fc.assert(property, seeded);
});

test("good lines survive among any rubbish", () => {
  const [good] = writeCart(cartOf([shirt]));
  const spoilt = [
    { QUANTITY: 0 },
    { QUANTITY: -1 },
    { QUANTITY: 1.5 },
    { PRICE: "x" },
    { PRICE: -1 },
  ];
  const bad = spoilt.map((fields) => ({ ...good, SIZE: "L", ...fields }));
  const property = fc.property(fc.array(fc.jsonValue()), (rubbish) => {
    expect(readCart([...rubbish, ...bad, good, good])).toMatchObject([shirt]);
    expect(readCart(rubbish[0])).toEqual([]);
  });
  fc.assert(property, seeded);
});
