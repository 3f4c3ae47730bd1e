import { screen, waitFor } from "@testing-library/react";
import { failCalls, loseReplies } from "poshak/remote-kit/testing/calls";
import { publishedEvents } from "poshak/remote-kit/testing/events";
import { renderPage } from "poshak/remote-kit/testing/render";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { cart } from "poshak/shared/runtime/cart";
import { expect, onTestFinished, test, vi } from "vitest";
import { addShirt } from "../../test/add-shirt";
import { agreeAndPlace, fillIn } from "../../test/fill-in";
import { settleAttempt } from "../attempt/settle-attempt";
import en from "../messages/en";
import { awaitPayment, settleUnpaidOrder } from "../payment/unpaid-order";

const lines = [{ sku: "SH-201", quantity: 1, price: 185_000 }];

test("a checkout starts once for the same pieces, and never for an empty cart", async () => {
  await renderPage("/checkout");
  await addShirt();
  await renderPage("/checkout");
  await renderPage("/checkout", { locale: "bn" });
  expect(publishedEvents("checkout-started")).toMatchObject([{ lines, subTotal: 185_000 }]);
  await renderPage("/cart");
  await addShirt();
  await renderPage("/checkout");
  expect(publishedEvents("checkout-started")).toHaveLength(2);
});

test.each([
  ["is answered", () => {}],
  ["has its reply lost", () => loseReplies("AddOrder")],
])("a cash order that %s is published once, and its pieces are not removed", async (_, drop) => {
  await addShirt();
  fillIn();
  await renderPage("/checkout");
  drop();
  await agreeAndPlace();
  await waitFor(() => expect(location.pathname).toMatch(/^\/order-success\//));
  const [{ trackingId }] = pastOrders.get();
  const [placed, ...others] = publishedEvents("order-placed");
  expect(placed).toEqual({
    type: "order-placed",
    trackingId,
    total: 193_000,
    payment: "cash",
    lines: [expect.objectContaining(lines[0])],
  });
  expect([others, publishedEvents("cart-line-removed")]).toEqual([[], []]);
});

test("an order in doubt is published when it is found, though two ask at once", async () => {
  await addShirt();
  fillIn();
  await renderPage("/checkout");
  loseReplies("AddOrder");
  const mend = failCalls("order-attempts");
  await agreeAndPlace();
  await screen.findByText(en.attempt.unknown);
  await renderPage("/payment/none");
  expect(publishedEvents("order-placed")).toEqual([]);
  mend();
  await Promise.all([settleAttempt(true), settleAttempt(true)]);
  expect(publishedEvents("order-placed")).toMatchObject([{ lines, total: 193_000 }]);
});

test.each([
  ["paid", ["online"]],
  ["cash", ["cash"]],
  ["cancelled", []],
])("an online order that turns out %s is published as %j", async (stage, payments) => {
  await addShirt();
  awaitPayment({ orderId: "id", trackingId: "TRACK", total: 193_000, lines: cart.get() });
  expect(publishedEvents("order-placed")).toEqual([]);
  settleUnpaidOrder("id", stage);
  settleUnpaidOrder("id", stage);
  expect(publishedEvents("order-placed").map(({ payment }) => payment)).toEqual(payments);
});

test.each([
  ["grants locks", 1],
  ["refuses locks", 2],
])("two tabs learn of an order at once, in a browser that %s", async (browser, times) => {
  const held = new Set();
  async function request(name, _, work) {
    if (browser === "refuses locks") throw new DOMException("Denied", "SecurityError");
    if (held.has(name)) return work(null);
    held.add(name);
    await work({ name });
    held.delete(name);
  }
  const locks = vi.spyOn(navigator, "locks", "get").mockReturnValue({ request });
  onTestFinished(() => locks.mockRestore());

  await addShirt();
  const order = { orderId: "id", trackingId: "TRACK", total: 193_000, lines: cart.get() };
  // Each tab's copy of storage still says that the order is unpaid.
  for (const _tab of [1, 2]) {
    awaitPayment(order);
    settleUnpaidOrder("id", "paid");
    await Promise.resolve();
  }
  await waitFor(() => expect(publishedEvents("order-placed")).toHaveLength(times));
});
