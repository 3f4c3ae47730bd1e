import { expect, test } from "vitest";
import { ADMIN } from "../../../test/order-desk";
import { startPayingShop } from "../../../test/paying";
import { signIn } from "../../../test/sign-in";
import { paymentsWithoutFee } from "../../orders/gateway-fees";

const ASK = "send-fee-question";

async function openOrder(method: string) {
  const shop = await startPayingShop();
  const owner = await signIn(shop.api);
  const order = await shop.order(method);
  const url = `${ADMIN}/orders/${order.id}`;
  const detail = async () => (await owner.get(url)).json();
  const payment = async () => (await owner.get(`${url}/online-payments`)).json()[0];
  return {
    ...shop,
    owner,
    order,
    url,
    detail,
    payment,
    /** In taka, as the order's ledger lists them. */
    fees: async () =>
      (await detail()).ledger.flatMap((one: any) => (one.kind === "gateway-fee" ? one.amount : [])),
    missing: async () => (await paymentsWithoutFee(shop.api.db).select("id").execute()).length,
    setFee: async (fee: number, who = owner) =>
      who.put(`${url}/online-payments/${(await payment()).id}/fee`, { fee }),
    async reverse(kind: string) {
      const { version, ledger } = await detail();
      const { id } = ledger.find((one: any) => one.kind === kind && one.isReversible);
      const reply = await owner.post(`${url}/reversals`, { version, entryId: id, reason: "Wrong" });
      expect(reply.statusCode).toBe(200);
    },
  };
}

test("SSLCommerz's fee is entered once, in the payment's own change, and outlasts a refund", async () => {
  const shop = await openOrder("sslcommerz");
  const { message } = await shop.order.payHosted();
  await Promise.all([shop.notify(message), shop.notify(message), shop.notify(message)]);
  expect(await shop.fees()).toEqual([-32]);
  expect(await shop.order.read()).toMatchObject({
    paid: 128_000,
    gatewayFees: 3200,
    version: shop.order.version + 1,
  });

  const refund = { amount: 1280, refundable: 1280, reason: "Sold out" };
  const refunds = `${shop.url}/online-payments/${(await shop.payment()).id}/refunds`;
  expect((await shop.owner.post(refunds, refund)).statusCode).toBe(200);
  expect(await shop.payment()).toMatchObject({ fee: 32, refundable: 0 });
  expect(await shop.missing()).toBe(0);
});

test("a fee and its payment are reversed apart, and a repeated callback brings back neither", async () => {
  const shop = await openOrder("sslcommerz");
  const { message } = await shop.order.payHosted();
  await shop.notify(message);
  await shop.reverse("gateway-fee");
  await shop.notify(message);
  expect(await shop.order.read()).toMatchObject({ paid: 128_000, gatewayFees: 0 });
  expect([await shop.missing(), (await shop.payment()).fee]).toEqual([1, null]);

  await shop.reverse("online");
  await shop.notify(message);
  expect(await shop.fees()).toEqual([-32, 32]);
  expect(await shop.missing()).toBe(0);
});

test("a fee that is not told is missing until an owner enters it, and 0 is a fee", async () => {
  const shop = await openOrder("sslcommerz");
  await shop.notify((await shop.order.payHosted({ store_amount: "" })).message);
  expect([await shop.missing(), await shop.fees()]).toEqual([1, []]);
  expect((await shop.setFee(5, await signIn(shop.api, "staff"))).statusCode).toBe(403);
  expect((await shop.setFee(1280.01)).json().code).toBe("fee-too-large");

  await shop.setFee(0);
  expect([await shop.missing(), (await shop.payment()).fee]).toEqual([0, 0]);
  await Promise.all([shop.setFee(25.6), shop.setFee(25.6)]);
  expect(await shop.fees()).toEqual([0, 0, -25.6]);
  expect([await shop.missing(), (await shop.order.read()).gatewayFees]).toEqual([0, 2560]);
});

test.each([
  [{ currency: "usd", amount: 1049, fee: 76 }, 92.74],
  [{ currency: "jpy", amount: 1600, fee: 58 }, 46.4],
])(
  "Stripe's fee is asked for until it is booked, and turned into taka: %o",
  async (booked, fee) => {
    const shop = await openOrder("stripe");
    const intent = await shop.order.chargeCard();
    await shop.webhook(shop.succeeded(intent));
    await shop.webhook(shop.succeeded(intent));
    const { version } = await shop.detail();
    const mail = () => shop.api.db.selectFrom("mails").select("id").execute();
    const letters = await mail();
    await shop.after(1, ASK);
    expect(await shop.missing()).toBe(1);

    shop.stripe.settle(intent, booked);
    await shop.after(60, ASK);
    await shop.after(60, ASK);
    expect([await shop.missing(), await shop.fees()]).toEqual([0, [-fee]]);
    expect(await mail()).toEqual(letters);
    const change = { action: "confirm" };
    const fromOlderScreen = await shop.owner.post(`${shop.url}/changes`, { version, change });
    expect(fromOlderScreen.json().status).toBe("Processing");
  },
);

test("Stripe's late answer leaves an owner's figure alone", async () => {
  const shop = await openOrder("stripe");
  const intent = await shop.order.chargeCard();
  await shop.webhook(shop.succeeded(intent));
  await shop.setFee(90);
  shop.stripe.settle(intent, { currency: "usd", amount: 1049, fee: 76 });
  await shop.after(60, ASK);
  expect(await shop.fees()).toEqual([-90]);
});
