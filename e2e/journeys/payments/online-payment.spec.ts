import { expect } from "@playwright/test";
import { CARDS } from "../../../platform/api/test/stand-ins/stripe";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { BUYER } from "../../src/pages/cart-checkout";
import { PURCHASE_TAGS, shopper } from "../../test/shopper";
import { standInForStripeJs } from "../../test/stripe-js";
import { orderWith, test } from "./paying-test";

const tag = PURCHASE_TAGS;

test("a card is declined, another pays, and the owner refunds part", {
  tag: [...tag, "@mf-admin"],
}, async ({ page, context, shop, providers: { stripe }, errors }) => {
  errors.allow(/AddPayments/, /js\.stripe\.com/, /status of 401/);
  const { frame, checkout, orders, storedCart, openWithShirt } = shopper(page);
  const stripeJs = await standInForStripeJs(context, stripe.confirm);
  const alert = checkout.main.getByRole("alert");

  await openWithShirt("/checkout");
  await checkout.fillIn({ ...BUYER, city: "Select City", address: "" });
  await checkout.method("Stripe").check();
  await checkout.placeButton.click();
  await expect(alert).toHaveText(["Town/City is required", "Address is required"]);
  expect(stripeJs.loads).toBe(0);

  await page.route("https://js.stripe.com/**", (route) => route.abort());
  await checkout.fillIn();
  await checkout.placeButton.click();
  await expect(alert).toContainText("The card form could not be loaded.");
  await expect(checkout.button("Pay cash on delivery instead")).toBeVisible();
  await page.unroute("https://js.stripe.com/**");
  await checkout.button("Retry").click();
  await expect(checkout.payButton).toHaveText("Pay Tk 1,930.00");

  const paymentUrl = page.url();
  await expect(checkout.main.getByRole("heading", { level: 1 })).toHaveText("Payment Method");
  await expect(checkout.main).toContainText("Secure payment");
  await expect(checkout.main.getByRole("img", { name: "Visa" })).toBeVisible();
  await checkout.payButton.click();
  await expect(alert).toHaveText("Your card number is incomplete.");
  await expectAccessible(page);

  await checkout.field("cardNumber").fill(CARDS.declined);
  await checkout.field("cardExpiry").fill("12/34");
  await checkout.field("cardCvc").fill("123");
  stripe.fault = "nonsense";
  await checkout.payButton.click();
  await expect(alert).toHaveText("Payment initialization failed.");
  stripe.fault = undefined;
  await checkout.payButton.click();
  await expect(alert).toHaveText("Your card was declined.");
  expect(await storedCart()).toHaveLength(1);

  await checkout.field("Cardholder Name").fill("T Shopper");
  await checkout.field("cardNumber").fill(CARDS.good);
  const recording = new Promise((resolve) => page.route("**/AddPayments", resolve, { times: 1 }));
  await checkout.payButton.click();
  const route = await recording;
  const { id } = stripe.intents[0];
  expect(route.request().postDataJSON()).toMatchObject({
    PAYMENT_METHOD: "CARD",
    AMOUNT: 1930,
    TRANSACTION_ID: id,
  });
  await expect(checkout.button("Processing...")).toBeDisabled();
  await expect(checkout.main).toContainText(`Payment successful! Transaction ID: ${id}`);
  await route.abort();
  await expect(frame.toast("Something went wrong!")).toBeVisible();
  await checkout.button("Confirm my payment").click();
  await expect(frame.toast("Payment Successfully done!")).toBeVisible();
  await orders.confirmedId();
  expect(await storedCart()).toEqual([]);
  expect(stripeJs.billing).toMatchObject([
    { name: "Unknown", email: BUYER.email },
    { name: "T Shopper" },
  ]);
  expect(stripe.intents).toMatchObject([{ amount_received: 193_000 }]);

  await visit(page, paymentUrl);
  await expect(checkout.main.getByRole("heading")).toHaveText("This order is paid");
  expect(await page.content()).not.toMatch(/sk_test|whsec_/);

  const admin = new AdminPage(page);
  await admin.signIn(await addLogin(shop), "/admin/orders/1");
  await admin.button("Refund online").click();
  await admin.field("Amount", admin.dialog).fill("80");
  await expect(admin.dialog).toContainText("This leaves Tk 80 to collect from the customer.");
  await admin.field("Reason", admin.dialog).fill("Late delivery");
  await admin.confirm("Send refund");
  await expect(admin.panel("Online payments")).toContainText("Refunded Tk 80");
  expect(stripe.refunds).toMatchObject([{ amount: 8000 }]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("SSLCommerz fails and then pays; an unpaid order can be switched, replaced or cancelled", {
    tag,
  }, async ({ page, providers: { sslcommerz } }) => {
    const { checkout, orders, storedCart, stock } = shopper(page);
    const title = checkout.main.getByRole("heading", { level: 1 });
    async function finishAtGateway(outcome) {
      await checkout.payButton.click();
      await expect(page.getByRole("heading", { name: "BDT 1930.00" })).toBeVisible();
      await page.getByRole("button", { name: outcome }).click();
      await untilLive(page);
    }

    await test.step("a failure, then a payment", async () => {
      await orderWith(page, "SSLCommerz");
      await finishAtGateway("FAILED");
      await expect(checkout.main.getByRole("alert")).toHaveText("Payment failed.");
      await expectAccessible(page);
      await finishAtGateway("VALID");
      await orders.confirmedId();
      expect(await storedCart()).toEqual([]);
      await checkout.link("Track Order").click();
      await expect(orders.fact("Payment Status")).toHaveText("Paid");
    });

    await test.step("paying and closing the tab", async () => {
      await orderWith(page, "SSLCommerz");
      await checkout.payButton.click();
      await page.waitForURL(/\/pay\//);
      const { message } = sslcommerz.finish(page.url(), "VALID");
      await page.request.post(sslcommerz.sessions.at(-1).ipn_url, { form: message });
      await visit(page, "/cart");
      await expect(checkout.main).toContainText("Your cart is empty");
    });

    await test.step("giving up at the gateway, and paying cash", async () => {
      const paymentUrl = await orderWith(page, "SSLCommerz");
      await finishAtGateway("CANCELLED");
      await checkout.button("Pay cash on delivery instead").click();
      await orders.confirmedId();
      await page.goto(paymentUrl);
      await expect(title).toHaveText("Nothing to pay now");
    });

    await test.step("ordering again, and then cancelling", async () => {
      const replacedUrl = await orderWith(page, "SSLCommerz");
      await orderWith(page, "SSLCommerz");
      expect(await stock("SH-201", "M")).toBe(36);
      await checkout.button("Cancel this order").click();
      await expect(title).toHaveText("This order was cancelled");
      expect(await stock("SH-201", "M")).toBe(37);
      expect(await storedCart()).toHaveLength(1);
      await page.goto(replacedUrl);
      await expect(title).toHaveText("This order was cancelled");
      await visit(page, "/payment/no-such-order");
      await expect(title).toHaveText("Order not found");
      await expectAccessible(page);
    });
  });
});

test("a lost online order is shown, and says that a later correction is not on it", {
  tag,
}, async ({ page, errors }) => {
  errors.allow(/AddOrder/, /order-attempts/);
  const { checkout, openWithShirt, storedCart, stock } = shopper(page);
  let placed = {};
  await page.route("**/order-attempts/*", (route) => route.abort());
  await page.route("**/AddOrder", async (route) => {
    placed = await (await route.fetch()).json();
    await route.abort();
  });
  await openWithShirt("/checkout");
  await checkout.fillIn();
  await checkout.method("SSLCommerz").check();
  await checkout.placeButton.click();
  await expect(checkout.button("Retry")).toBeEnabled();
  await page.unrouteAll();

  await checkout.field("Address Line 1").fill("Zindabazar");
  await checkout.placeButton.click();
  const notice = checkout.main.getByRole("alert").filter({ hasText: placed.Tracking });
  await expect(notice).toContainText("Your later changes were not applied to it.");
  await expect(checkout.main).toContainText("Continue to payment");
  await expect(checkout.field("Address Line 1")).toHaveValue("Zindabazar");
  expect([(await storedCart()).length, await stock("SH-201", "M")]).toEqual([1, 39]);
});
