import { describe, expect, test } from "vitest";
import { startPayingShop } from "../../test/paying";
import { expectLedgerToEqualStock } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

describe.each(["stripe", "sslcommerz"])("an order to be paid through %s", (method) => {
  async function setUp(settings = {}) {
    const shop = await startPayingShop(settings);
    const order = await shop.order(method);
    const [start, pay] =
      method === "stripe"
        ? [order.createIntent, order.chargeCard]
        : [order.hostedPage, order.payHosted];
    return { shop, order, start, pay, provider: shop[method] };
  }

  test("holds its stock for 30 minutes, and then gives it back once", async () => {
    const { shop, order, start } = await setUp();
    const cash = await shop.order("cod");
    await start();
    await shop.after(29, "expire-orders");
    expect(await shop.shirt.stock()).toMatchObject({ M: 8 });
    await shop.after(1, "expire-orders");
    await shop.after(1, "expire-orders");
    expect([(await order.read()).status, (await cash.read()).status]).toEqual([
      "Cancelled",
      "Pending",
    ]);
    expect(await shop.shirt.stock()).toMatchObject({ M: 9 });
    expect(shop.stripe.intents.filter(({ status }) => status !== "canceled")).toEqual([]);
    await expectLedgerToEqualStock(shop.api);
  });

  test("is not expired under a shopper who began to pay at the last minute", async () => {
    const { shop, order, start } = await setUp();
    await start();
    await shop.after(29, "expire-orders");
    await start();
    await shop.after(9, "expire-orders");
    expect(await order.read()).toMatchObject({ status: "Pending" });
    await shop.after(1, "expire-orders");
    expect(await order.read()).toMatchObject({ status: "Cancelled" });
  });

  test.each([
    [1, "follow-payments"],
    [30, "expire-orders"],
  ])("is found paid after %i minutes by %s, with every callback lost", async (minutes, job) => {
    const { shop, order, pay } = await setUp();
    await pay();
    await shop.after(minutes, job);
    expect(await order.read()).toMatchObject({ status: "Pending", paid: 128_000, attention: null });
  });

  test("waits a day for a silent provider, and flags the money found afterwards", async () => {
    const { shop, order, pay, provider } = await setUp();
    await pay();
    provider.fault = "nonsense";
    await shop.after(23 * 60, "expire-orders");
    expect(await order.read()).toMatchObject({ status: "Pending" });
    await shop.after(2 * 60, "expire-orders");
    provider.fault = undefined;
    await shop.after(1, "follow-payments");
    expect(await order.read()).toMatchObject({
      status: "Cancelled",
      paid: 128_000,
      attention: "A payment arrived after the order was cancelled.",
    });
    expect(await shop.shirt.stock()).toMatchObject({ M: 10 });
  });

  test("can become a cash order, which does not expire, even while the provider hangs", async () => {
    const { shop, order, start, provider } = await setUp({ PAYMENT_TIMEOUT_MS: "300" });
    provider.fault = "hang";
    await start();
    expect(shop.logged()).toContain("A payment provider failed");
    for (const _ of [1, 2]) expect((await order.act("cash")).statusCode).toBe(204);
    await shop.after(60, "expire-orders");
    expect(await order.read()).toMatchObject({ status: "Pending", paymentMethod: "cod" });
  });

  test.each(["cash", "cancel"])("refuses %s when it turns out to be paid", async (choice) => {
    const { order, pay } = await setUp();
    await pay();
    expect((await order.act(choice)).json()).toMatchObject({ status: 409, code: "already-paid" });
    expect(await order.read()).toMatchObject({ status: "Pending", paymentMethod: method });
  });
});

test("a card payment that is being processed keeps its order", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  await order.createIntent();
  shop.stripe.intents[0].status = "processing";
  expect((await order.act("cash")).json()).toMatchObject({ code: "payment-busy" });
  await shop.after(60, "expire-orders");
  expect(await order.read()).toMatchObject({ status: "Pending", paymentMethod: "stripe" });
});

test("a hosted page paid after the switch to cash is flagged, and a cash order cannot be cancelled", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("sslcommerz");
  const page = await order.hostedPage();
  await order.act("cash");
  expect((await order.act("cancel")).statusCode).toBe(409);
  await shop.notify(shop.sslcommerz.finish(page, "VALID").message);
  expect((await order.read()).attention).toContain("A cash order was paid online");
});

test("an expired order that an owner reopens is a cash order, and its shopper is told", async () => {
  const shop = await startPayingShop();
  const order = await shop.order("stripe");
  await shop.after(120, "expire-orders");
  const owner = await signIn(shop.api);
  const path = `/api/v1/admin/orders/${order.id}`;
  const { version, ledger } = (await owner.get(path)).json();
  const mail = async () => (await owner.get("/api/v1/admin/mail")).json().total;
  const sent = await mail();
  await owner.post(`${path}/reversals`, { version, entryId: ledger.at(-1).id, reason: "She rang" });

  await shop.after(120, "expire-orders");
  expect(await order.read()).toMatchObject({ status: "Pending", paymentMethod: "cod" });
  expect(await mail()).toBe(sent + 1);
});
