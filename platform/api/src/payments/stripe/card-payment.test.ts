import { expect, test } from "vitest";
import { startPayingShop } from "../../../test/paying";
import { makeProduct, placeOrder, track } from "../../../test/shopping";
import { CARDS } from "../../../test/stand-ins/stripe";
import { startApi } from "../../../test/start-api";

test("both calls refuse clearly while no provider is set up", async () => {
  const api = await startApi();
  const { publicId } = await placeOrder(api, [(await makeProduct(api)).line()]);
  for (const call of ["create-payment-intent", "AddPayments"]) {
    const payload = { ORDER_NO: publicId, TRANSACTION_ID: "pi_1" };
    const reply = await api.app.inject({ method: "POST", url: `/api/Order/${call}`, payload });
    expect(reply.json()).toEqual({
      Issuccess: false,
      Code: "method-unavailable",
      Message: "Both our SSLCommerz and Stripe services are currently unavailable.",
    });
  }
});

test("a decline and then a good card give one order, paid at its stored total", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  const { clientSecret } = await order.createIntent(1);
  const [intent] = shop.stripe.intents;
  expect(intent).toMatchObject({ amount: 128_000, currency: "bdt" });

  shop.stripe.confirm(clientSecret, CARDS.declined);
  expect(await order.addPayment(intent.id)).toMatchObject({ Issuccess: false, Code: "not-paid" });
  await order.chargeCard();
  expect(await order.addPayment(intent.id)).toEqual({
    Issuccess: true,
    Tracking: order.trackingId,
  });

  expect(shop.stripe.intents).toHaveLength(1);
  expect(await shop.payments()).toMatchObject([{ amount: 128_000, reference: intent.id }]);
  expect(await track(shop.api, order.trackingId)).toMatchObject({ PaymentStatus: "Paid" });
});

test("tabs that start at once all get the same intent", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  const replies = await Promise.all([1, 2, 3, 4].map(() => order.createIntent()));
  expect(replies[0].clientSecret).toMatch(/^pi_/);
  expect(replies).toEqual(Array(4).fill(replies[0]));
});

test("one event three times at once, plus the browser's call, make one payment", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  const intent = await order.chargeCard();
  const event = shop.succeeded(intent);
  const [added, ...hooks] = await Promise.all([
    order.addPayment(intent.id),
    ...[1, 2, 3].map(() => shop.webhook(event)),
  ]);
  expect(added.Issuccess).toBe(true);
  expect(hooks.map((reply) => reply.statusCode)).toEqual([200, 200, 200]);
  await shop.webhook(event);
  expect(shop.logged()).toContain("already settled");
  expect(await shop.payments()).toHaveLength(1);
  expect(await order.read()).toMatchObject({ paid: 128_000, attention: null });
});

test("the webhook alone pays the order, and an older failure arriving later undoes nothing", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  const intent = await order.chargeCard();
  await shop.webhook(shop.succeeded(intent));
  await shop.webhook(shop.stripe.event("payment_intent.payment_failed", intent, shop.api.now()));
  expect(await order.read()).toMatchObject({ paid: 128_000, status: "Pending" });
});

test.each([
  ["amount", { amount_received: 127_999 }],
  ["currency", { currency: "inr" }],
  ["order", { metadata: { attempt: "another" } }],
])("a payment with another %s marks nothing paid", async (_what, change) => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  const intent = Object.assign(await order.chargeCard(), change);
  await shop.webhook(shop.succeeded(intent));
  expect(await order.addPayment(intent.id)).toMatchObject({ Issuccess: false });
  expect(await shop.payments()).toEqual([]);
  expect(shop.logged()).toContain("does not match its order");
});

test("one order's payment does not pay another", async () => {
  const shop = await startPayingShop();
  const [paid, other] = [await shop.order("stripe"), await shop.order("stripe")];
  await other.createIntent();
  expect(await other.addPayment((await paid.chargeCard()).id)).toMatchObject({ Code: "not-paid" });
  expect(await other.read()).toMatchObject({ paid: 0 });
});

test("an event that is wrongly signed, altered or old changes nothing and is logged", async () => {
  const shop = await startPayingShop();
  const intent = await (await shop.order("stripe")).chargeCard();
  const good = shop.succeeded(intent);
  const bad = [
    shop.stripe.event("payment_intent.succeeded", intent, shop.api.now(), "whsec_other"),
    shop.stripe.event("payment_intent.succeeded", intent, shop.api.now() - 301_000),
    { ...good, payload: `${good.payload} ` },
    { ...good, headers: { "content-type": "application/json" } },
  ];
  for (const event of bad) expect((await shop.webhook(event)).statusCode).toBe(400);
  expect(await shop.payments()).toEqual([]);
  expect(shop.logged().match(/bad signature/g)).toHaveLength(4);
  expect(shop.logged()).not.toContain(intent.client_secret);
});

test("a paid, cancelled, cash, expired or unknown order starts no payment", async () => {
  const shop = await startPayingShop();
  const [paid, cancelled, late] = await Promise.all([1, 2, 3].map(() => shop.order("stripe")));
  await paid.chargeCard();
  await cancelled.act("cancel");
  expect(await paid.createIntent()).toMatchObject({ Code: "already-paid" });
  expect(await cancelled.createIntent()).toMatchObject({ Code: "cancelled" });
  expect(await (await shop.order("cod")).createIntent()).toMatchObject({ Code: "not-payable" });
  const unknown = await shop.post("/api/Order/create-payment-intent", { ORDER_NO: 1001 });
  expect(unknown.json()).toMatchObject({ Issuccess: false, Code: "not-found" });
  shop.api.clock.now += 30 * 60_000;
  expect(await late.createIntent()).toMatchObject({ Code: "expired" });
  expect(shop.stripe.intents).toHaveLength(1);
});

test.each(["down", "nonsense", "lost-reply"])(
  "the shopper can go on after Stripe was %s",
  async (fault) => {
    const shop = await startPayingShop();
    const order = await shop.order("stripe");
    shop.stripe.fault = fault;
    expect(await order.createIntent()).toMatchObject({ Issuccess: false, Code: "provider-failed" });
    // The SDK's own retry carries the same idempotency key.
    expect(shop.stripe.intents.length).toBeLessThanOrEqual(1);
    shop.stripe.fault = undefined;
    expect(await order.addPayment((await order.chargeCard()).id)).toMatchObject({
      Issuccess: true,
    });
  },
);

test("a wrong key is reported without being logged or sent", async () => {
  const shop = await startPayingShop({ STRIPE_SECRET_KEY: "sk_test_mistyped" });
  const reply = await (await shop.order("stripe")).createIntent();
  expect(shop.logged()).toContain("StripeAuthenticationError");
  expect(shop.logged() + JSON.stringify(reply)).not.toContain("sk_test");
});
