import { act, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls, loseReplies, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { cart } from "poshak/shared/runtime/cart";
import { session } from "poshak/shared/runtime/session";
import { expect, test } from "vitest";
import { addShirt } from "../../test/add-shirt";
import { agreeAndPlace, fillIn } from "../../test/fill-in";
import { draftStore, editDraft } from "../checkout/draft";
import bn from "../messages/bn";
import en from "../messages/en";
import { awaitPayment } from "../payment/unpaid-order";
import { settleAttempt } from "./settle-attempt";

const ORDERS = "/api/v1/admin/orders";
const { found, unknown } = en.attempt;
const quantities = () => cart.get().map(({ quantity }) => quantity);
const recent = () => pastOrders.get().map(({ trackingId }) => trackingId);
const addAnother = () => act(() => void cart.increase(cart.get()[0]));
const untilPlaced = () => waitFor(() => expect(location.pathname).toMatch(/^\/order-success\//));

/** The newest first, as staff see them. */
async function ordersOf(phone) {
  const { body } = await ownerApi({ path: ORDERS, query: { search: phone } });
  const read = body.orders.map(({ id }) => ownerApi({ path: `${ORDERS}/${id}` }));
  return (await Promise.all(read)).map((reply) => reply.body);
}

/** Orders a shirt over a connection that drops, and stays down until `reconnect`. */
async function orderInDoubt(drop = loseReplies) {
  await addShirt();
  const phone = fillIn();
  await renderPage("/checkout");
  const mends = [drop("AddOrder"), failCalls("order-attempts")];
  await agreeAndPlace();
  await screen.findByText(unknown);
  const [order] = await ordersOf(phone);
  return { phone, order, reconnect: () => mends.map((mend) => mend()) };
}

async function change({ id }, ...changes) {
  for (const [version, change] of changes.entries()) {
    await ownerApi({ method: "POST", path: `${ORDERS}/${id}/changes`, body: { version, change } });
  }
}

test("an order whose reply is lost is looked up and confirmed, with no tap", async () => {
  await addShirt();
  const phone = fillIn();
  await renderPage("/checkout");
  loseReplies("AddOrder");
  await agreeAndPlace();
  await untilPlaced();
  const [{ trackingId }, ...others] = await ordersOf(phone);
  expect([location.pathname, others]).toEqual([`/order-success/${trackingId}`, []]);
  expect([quantities(), recent()]).toEqual([[], [trackingId]]);
  expect(Object.keys(localStorage).sort()).toEqual([
    "cart",
    "personal:@mf-cart-checkout/last-details",
    "personal:orders",
  ]);
});

test("nothing is ordered while in doubt, and a changed phone and cart still find the order", async () => {
  const { phone, order, reconnect } = await orderInDoubt();
  const corrected = phone.replace("017", "018");
  act(() => editDraft({ phone: corrected }));
  addAnother();
  await agreeAndPlace();
  await screen.findByText(unknown);

  reconnect();
  await agreeAndPlace();
  expect(await screen.findByText(found["placed-as-sent"])).toBeVisible();
  expect(screen.getByText(order.trackingId)).toBeVisible();
  expect([quantities(), recent()]).toEqual([[1], [order.trackingId]]);
  expect(await ordersOf(corrected)).toEqual([]);
  expect(await ordersOf(phone)).toMatchObject([{ attention: expect.stringContaining(corrected) }]);

  await agreeAndPlace();
  await untilPlaced();
  expect(await ordersOf(corrected)).toMatchObject([{ lines: [{ quantity: 1 }] }]);
});

test.each([
  ["Retry", () => userEvent.click(screen.getByRole("button", { name: en.retry })), en],
  ["a connection that returns", () => act(() => window.dispatchEvent(new Event("online"))), en],
  ["opening the cart", () => renderPage("/cart", { locale: "bn" }), bn],
  [
    "two askers at once",
    () => act(() => Promise.all([settleAttempt(true), settleAttempt(true)])),
    en,
  ],
])("%s finds the order, and takes its pieces out once", async (_, ask, t) => {
  const { order, reconnect } = await orderInDoubt();
  addAnother();
  addAnother();
  reconnect();
  await ask();
  expect(await screen.findByText(t.attempt.found.placed)).toBeVisible();

  await renderPage("/cart");
  expect(screen.getByRole("link", { name: en.attempt.track }).search).toContain(order.trackingId);
  await userEvent.click(screen.getByRole("button", { name: en.attempt.dismiss }));
  expect(screen.queryByText(order.trackingId)).toBeNull();
  expect([quantities(), recent()]).toEqual([[2], [order.trackingId]]);
});

test("an order that never arrived does not stand in the way of the next", async () => {
  const { phone, reconnect } = await orderInDoubt(failCalls);
  reconnect();
  await agreeAndPlace();
  await untilPlaced();
  expect(await ordersOf(phone)).toHaveLength(1);
});

test("after a lost order was cancelled, its pieces stay and make a new order", async () => {
  const { phone, order, reconnect } = await orderInDoubt();
  await change(order, { action: "cancel", reason: "No answer" });
  reconnect();
  await renderPage("/checkout");
  await screen.findByText(found.cancelled);
  await agreeAndPlace();
  await untilPlaced();
  expect(await ordersOf(phone)).toMatchObject([{ status: "Pending" }, { status: "Cancelled" }]);
});

test("after a lost order was delivered, the same purchase is a new order", async () => {
  const { phone, order, reconnect } = await orderInDoubt();
  await change(
    order,
    { action: "confirm" },
    { action: "ship", courier: "Pathao" },
    { action: "deliver" },
  );
  const [shirt] = cart.get();
  reconnect();
  await renderPage("/checkout");
  await screen.findByText(order.trackingId);
  expect(screen.getByText(en.cart.empty)).toBeVisible();

  act(() => {
    cart.add(shirt);
    fillIn({ phone });
  });
  await agreeAndPlace();
  await untilPlaced();
  expect(await ordersOf(phone)).toMatchObject([{ status: "Pending" }, { id: order.id }]);
});

test("with only a key stored, as by the first release, the shop says which pieces were ordered", async () => {
  const { order, reconnect } = await orderInDoubt();
  localStorage.removeItem("personal:order-attempt");
  addAnother();
  reconnect();
  await renderPage("/cart");
  await screen.findByText(order.trackingId);
  expect(quantities()).toEqual([1]);
});

test("details that the shop cannot read do not stop the look-up, and stay in the form", async () => {
  const { order, reconnect } = await orderInDoubt();
  const note = "x".repeat(5000);
  act(() => editDraft({ note }));
  reconnect();
  await renderPage("/cart");
  await screen.findByText(order.trackingId);
  expect(draftStore.get().note).toBe(note);
});

test("an order that is found takes the place of the unpaid one before it", async () => {
  const { order, reconnect } = await orderInDoubt();
  act(() => awaitPayment({ orderId: "earlier", trackingId: "EARLIER", total: 1, lines: [] }));
  reconnect();
  await act(() => settleAttempt(true));
  expect([unpaidOrder.get(), recent()]).toEqual([null, [order.trackingId]]);
});

test("a logout leaves nothing by which the next person could open the order", async () => {
  await orderInDoubt();
  act(() => session.logout());
  expect(Object.keys(localStorage)).toEqual(["cart"]);
  expect(screen.queryByText(unknown)).toBeNull();
});
