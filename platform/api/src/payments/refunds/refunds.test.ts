import { expect, test } from "vitest";
import { startPayingShop } from "../../../test/paying";
import { signIn } from "../../../test/sign-in";

const LONG_REASON = "মাপ ঠিক হয়নি। ".repeat(12);

async function paidOrder(method) {
  const shop = await startPayingShop();
  const order = await shop.order(method);
  await (method === "stripe" ? order.chargeCard() : order.payHosted());
  await shop.after(1, "follow-payments");
  const owner = await signIn(shop.api);
  const path = `/api/v1/admin/orders/${order.id}/online-payments`;
  const payment = async () => (await owner.get(path)).json()[0];
  const { id } = await payment();
  const refund = (amount, refundable, who = owner) =>
    who.post(`${path}/${id}/refunds`, { amount, refundable, reason: LONG_REASON });
  return { shop, owner, order, payment, refund };
}

test("the owner refunds a card in parts, once for each request, and never more than was paid", async () => {
  const { shop, order, payment, refund } = await paidOrder("stripe");
  expect((await refund(80, 1280, await signIn(shop.api, "staff"))).statusCode).toBe(403);
  const replies = await Promise.all([1, 2, 3].map(() => refund(80.5, 1280)));
  expect(replies.map((reply) => reply.statusCode).sort()).toEqual([200, 409, 409]);
  expect((await refund(1200, 1199.5)).json()).toMatchObject({ code: "refund-too-large" });
  await refund(1199.5, 1199.5);

  expect(shop.stripe.refunds.map(({ amount }) => amount)).toEqual([8050, 119_950]);
  expect(await payment()).toMatchObject({ refundable: 0 });
  expect(await order.read()).toMatchObject({ paid: 0, refunded: 128_000 });
});

test("an SSLCommerz refund counts once it is completed, and is reserved meanwhile", async () => {
  const { shop, order, payment, refund } = await paidOrder("sslcommerz");
  await refund(280, 1280);
  await shop.after(5, "follow-refunds");
  expect(await payment()).toMatchObject({ refundable: 1000, refunds: [{ state: "pending" }] });
  expect(await order.read()).toMatchObject({ refunded: 0 });
  shop.sslcommerz.refunds[0].status = "refunded";
  await shop.after(5, "follow-refunds");
  expect(await order.read()).toMatchObject({ paid: 100_000, refunded: 28_000 });
});

test("a refund that is under way cannot also be recorded by hand", async () => {
  const { shop, owner, order, refund } = await paidOrder("sslcommerz");
  await refund(1000, 1280);
  const record = async (amount) => {
    const { version } = await order.read();
    const change = { action: "refund", method: "bKash", amount };
    return owner.post(`/api/v1/admin/orders/${order.id}/changes`, { version, change });
  };
  expect((await record(1280)).json().detail).toBe(
    "Only Tk 1,280 has been paid, and Tk 1,000 is being refunded online.",
  );
  await record(280);
  shop.sslcommerz.refunds[0].status = "refunded";
  await shop.after(5, "follow-refunds");
  expect(await order.read()).toMatchObject({ paid: 0, refunded: 128_000 });
});

test.each(["stripe", "sslcommerz"])("a lost reply from %s refunds once", async (method) => {
  const { shop, payment, refund } = await paidOrder(method);
  shop[method].fault = "lost-reply";
  expect((await refund(100, 1280)).json()).toMatchObject([{ refunds: [{ state: "pending" }] }]);
  shop[method].fault = undefined;
  await shop.after(5, "follow-refunds");
  expect(shop[method].refunds).toHaveLength(1);
  if (method === "sslcommerz") shop.sslcommerz.refunds[0].status = "refunded";
  await shop.after(5, "follow-refunds");
  expect(await payment()).toMatchObject({ refundable: 1180, refunds: [{ state: "done" }] });
});

test("a refund that the provider refuses says why and moves nothing", async () => {
  const { shop, order, payment, refund } = await paidOrder("stripe");
  shop.stripe.refunds.push({ payment_intent: shop.stripe.intents[0].id, amount: 128_000 });
  expect((await refund(100, 1280)).json().detail).toContain("More than is left to refund.");
  expect(await payment()).toMatchObject({ refundable: 1280, refunds: [{ state: "failed" }] });
  expect(await order.read()).toMatchObject({ paid: 128_000 });
});

test("a refund with no answer for a day is left to staff, not sent again", async () => {
  const { shop, order, refund } = await paidOrder("stripe");
  shop.stripe.fault = "nonsense";
  await refund(100, 1280);
  shop.stripe.fault = undefined;
  await shop.after(24 * 60, "follow-refunds");
  expect(shop.stripe.refunds).toEqual([]);
  expect((await order.read()).attention).toContain("Check with Stripe before refunding again");
});

const stripeError = (status, type, message) =>
  Response.json({ error: { type, message } }, { status });

test.each([
  ["sslcommerz", "id or password", Response.json({ APIConnect: "FAILED" })],
  ["sslcommerz", "not active", Response.json({ APIConnect: "INACTIVE" })],
  ["sslcommerz", "request invalid", Response.json({ APIConnect: "INVALID_REQUEST" })],
  ["stripe", "secret key", stripeError(401, "invalid_request_error", "Bad key sk_test_standIn")],
  ["stripe", "card is closed", stripeError(402, "card_error", "The card is closed.")],
  ["stripe", "not allowed", stripeError(403, "invalid_request_error", "sk_test_standIn may not")],
])("a refund that %s turns away fails at once: %s", async (method, cause, refusal) => {
  const { shop, payment, refund } = await paidOrder(method);
  shop[method].refusal = refusal;
  const reply = await refund(100, 1280);
  expect(reply.json()).toMatchObject({
    code: "refund-failed",
    detail: expect.stringContaining(cause),
  });
  expect(reply.body).not.toContain("sk_test");
  expect(await payment()).toMatchObject({ refundable: 1280, refunds: [{ state: "failed" }] });
});

test("a refused question about a refund leaves it under way", async () => {
  const { shop, payment, refund } = await paidOrder("sslcommerz");
  await refund(100, 1280);
  shop.sslcommerz.refusal = Response.json({ APIConnect: "FAILED" });
  await shop.after(5, "follow-refunds");
  expect(await payment()).toMatchObject({ refundable: 1180, refunds: [{ state: "pending" }] });
});

test("a refund that fails after it had succeeded is owed again, once, and staff are told", async () => {
  const { shop, order, payment, refund } = await paidOrder("stripe");
  await refund(1280, 1280);
  const [made] = shop.stripe.refunds;
  const tell = async () =>
    (await shop.webhook(shop.stripe.event("refund.failed", made, shop.api.now()))).statusCode;
  await tell();
  expect(await order.read(), "only Stripe's own answer counts").toMatchObject({ paid: 0 });

  Object.assign(made, { status: "failed", failure_reason: "expired_or_canceled_card" });
  shop.stripe.fault = "nonsense";
  expect(await tell(), "so that Stripe sends it again").toBeGreaterThanOrEqual(400);
  shop.stripe.fault = undefined;
  expect(await Promise.all([tell(), tell()])).toEqual([200, 200]);
  expect(await order.read()).toMatchObject({
    paid: 128_000,
    refunded: 0,
    attention: expect.stringContaining("Tk 1,280 failed after all (expired_or_canceled_card)"),
  });
  expect(await payment()).toMatchObject({ refundable: 1280, refunds: [{ state: "failed" }] });
  await refund(1280, 1280);
  expect(await order.read()).toMatchObject({ paid: 0, refunded: 128_000 });
});

test("a refund that fails while its reply is lost is never counted", async () => {
  const { shop, order, refund } = await paidOrder("stripe");
  shop.stripe.fault = "lost-reply";
  await refund(100, 1280);
  shop.stripe.fault = undefined;
  shop.stripe.refunds[0].status = "failed";
  await shop.after(5, "follow-refunds");
  expect(await order.read()).toMatchObject({
    refunded: 0,
    attention: expect.stringContaining("not completed"),
  });
});

test("a refund that is sent again with its key is paid once, whatever the form has seen since", async () => {
  const { shop, owner, order, payment } = await paidOrder("stripe");
  const url = `/api/v1/admin/orders/${order.id}/online-payments/${(await payment()).id}/refunds`;
  const headers = { ...owner.headers, "idempotency-key": "refund" };
  for (const refundable of [1280, 1280, 1200]) {
    const payload = { amount: 80, refundable, reason: "Late" };
    const reply = await shop.api.app.inject({ method: "POST", url, headers, payload });
    expect(reply.statusCode).toBe(200);
    await shop.api.db.deleteFrom("firstReplies").execute();
  }
  expect(shop.stripe.refunds.map(({ amount }) => amount)).toEqual([8000]);
});

test("a repeat of a refund that has failed since says so, and the next try is a new refund", async () => {
  const { shop, owner, order, payment } = await paidOrder("stripe");
  const url = `/api/v1/admin/orders/${order.id}/online-payments/${(await payment()).id}/refunds`;
  const headers = { ...owner.headers, "idempotency-key": "refund" };
  const payload = { amount: 80, refundable: 1280, reason: "Late" };
  const send = async () =>
    (await shop.api.app.inject({ method: "POST", url, headers, payload })).json();
  shop.stripe.fault = "lost-reply";
  expect(await send()).toMatchObject([{ refunds: [{ state: "pending" }] }]);
  shop.stripe.fault = undefined;
  shop.stripe.refunds[0].status = "failed";
  await shop.after(5, "follow-refunds");

  expect(await send()).toMatchObject({ code: "refund-failed" });
  expect(shop.stripe.refunds).toHaveLength(1);
  const again = [{ refunds: [{ state: "failed" }, { state: "done" }] }];
  expect(await Promise.all([send(), send()])).toMatchObject([again, again]);
  expect(await order.read()).toMatchObject({ refunded: 8000 });
});

test("a Pending order that is refunded in full awaits staff, not a payment", async () => {
  const { shop, owner, order, refund } = await paidOrder("stripe");
  await refund(1280, 1280);
  const { publicId } = await order.read();
  const payments = `/api/v1/payments/${publicId}`;
  expect((await shop.api.app.inject(payments)).json().details).toBeUndefined();
  const cash = await shop.api.app.inject({ method: "POST", url: `${payments}/cash` });
  expect(cash.json().detail).toBe("This order was refunded.");

  await shop.after(120, "expire-orders");
  expect((await owner.get(`/api/v1/admin/orders/${order.id}`)).json()).toMatchObject({
    status: "Pending",
    paymentStatus: "Refunded",
    attention: expect.stringContaining("refunded in full"),
    actions: expect.arrayContaining(["cancel", "switch-to-cash", "release"]),
  });
});

test("an order that was cancelled and refunded is reopened as a cash order", async () => {
  const { owner, order, refund } = await paidOrder("stripe");
  const path = `/api/v1/admin/orders/${order.id}`;
  const change = { action: "cancel" };
  await owner.post(`${path}/changes`, { version: (await order.read()).version, change });
  await refund(1280, 1280);
  const { version, ledger } = (await owner.get(path)).json();
  const entryId = ledger.find(({ kind }) => kind === "cancelled").id;

  const reopened = await owner.post(`${path}/reversals`, { version, entryId, reason: "She rang" });
  expect(reopened.json()).toMatchObject({ status: "Pending", paymentMethod: "cod", paid: 0 });
});
