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
