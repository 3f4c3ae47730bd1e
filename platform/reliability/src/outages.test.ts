import { expect, onTestFinished, test } from "vitest";
import { expectLedgerToEqualStock, orderPayload } from "../../api/test/shopping";
import { signIn } from "../../api/test/sign-in";
import { startSmtp } from "../../api/test/stand-ins/smtp";
import { startSslcommerz } from "../../api/test/stand-ins/sslcommerz";
import { startStripe } from "../../api/test/stand-ins/stripe";
import { IS_LONG, PATIENT, SOON } from "../test/form";
import { post, startRealShop } from "../test/real-shop";
import { Rush } from "../test/rush";

const SHOPPER = "shopper@mail.example";

test(
  "with mail and both providers down a shop sells, and catches up afterwards",
  PATIENT,
  async () => {
    const [smtp, stripe, sslcommerz] = await Promise.all([
      startSmtp(),
      startStripe(),
      startSslcommerz(),
    ]);
    for (const server of [smtp, stripe, sslcommerz]) {
      server.fault = "down";
      onTestFinished(server.close);
    }
    const shop = await startRealShop({
      ...smtp.settings,
      ...stripe.settings,
      ...sslcommerz.settings,
    });
    const call = async (path: string, body = {}) =>
      (await post(`${shop.url}/api${path}`, body)).json();

    await shop.withData((data) => signIn(data, "owner"));
    const rush = new Rush(shop);
    await rush.moreOrders(IS_LONG ? 50 : 1);
    await rush.expectNothingLost("Mail and providers down");

    const order = async (PAYMENT_METHOD: string) => {
      const changes = { PAYMENT_METHOD, Shipment: { EMAIL: "online@mail.example" } };
      return (await call("/Order/AddOrder", orderPayload([shop.shirt.line()], changes))).ORDER_ID;
    };
    const [byCard, byWallet] = [await order("stripe"), await order("sslcommerz")];
    const startCard = () =>
      call("/Order/create-payment-intent", { ORDER_NO: byCard, Amount: 1280 });
    const startWallet = () => call(`/v1/payments/${byWallet}/sslcommerz`);
    expect(JSON.stringify(await startCard())).toContain("provider-failed");
    expect(await startWallet()).toMatchObject({ code: "provider-failed" });
    await expect.poll(() => shop.output, SOON).toContain("A mail could not be sent");
    expect(await shop.health()).toBe(200);

    for (const server of [smtp, stripe, sslcommerz]) server.fault = undefined;
    expect(await startCard()).toHaveProperty("clientSecret");
    const { message } = sslcommerz.finish((await startWallet()).url, "VALID");
    await fetch(`${shop.url}/api/v1/sslcommerz/ipn`, {
      method: "POST",
      body: new URLSearchParams(message),
    });

    await shop.withData(async (data) => {
      const paid = await data.db
        .selectFrom("orders")
        .select("publicId")
        .where("paid", ">", 0)
        .execute();
      expect(paid).toEqual([{ publicId: byWallet }]);
      await expectLedgerToEqualStock(data);
      // Spares the test the minute until the next try.
      const failed = data.db
        .updateTable("mails")
        .where("error", "is not", null)
        .where("tries", "=", 1);
      const hurry = () => failed.set({ dueAt: 0 }).execute();
      await expect
        .poll(() => hurry().then(() => smtp.to(SHOPPER).length), SOON)
        .toBe(rush.receipts.length);
    });
    expect(new Set(smtp.received.map(({ messageId }) => messageId)).size).toBe(
      smtp.received.length,
    );
  },
);
