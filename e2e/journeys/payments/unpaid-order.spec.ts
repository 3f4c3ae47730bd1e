import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { BUYER } from "../../src/pages/cart-checkout";
import { ownerOf } from "../../test/owner";
import { OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";
import { orderWith, test } from "./paying-test";

const tag = [...PURCHASE_TAGS, "@mf-catalog"];
const AWAITS = /awaits payment\. Your pieces are reserved until \d+ \w+ \d{4}, \d+:\d\d [ap]m\./;
const OFFERS = ["Continue to payment", "Pay cash on delivery instead", "Cancel this order"];

test.use({ viewport: PHONE });

test("an unpaid order says so on every page, and never stands in its own shopper's way", {
  tag,
}, async ({ page, browser, shop, request, providers: { sslcommerz } }) => {
  const { checkout, orders, catalog, store, lineOf, stock, storedCart } = shopper(page);
  const { main } = checkout;
  const owner = await ownerOf(shop, request);
  const limits = { minimum: 0, startsAt: null, endsAt: null, maxUses: 1, maxUsesPerPhone: 1 };
  await owner.call("POST", "/coupons", {
    ...limits,
    active: true,
    code: "ONCE",
    offer: { kind: "fixed", amount: 100 },
  });
  const lastPieces = await lineOf("SH-203", "XL", { QUANTITY: 2 });
  const total = (delivery) => lastPieces.PRICE * 2 - 100 + delivery;
  await store({ cart: [lastPieces], "personal:checkout": { couponCode: "ONCE" } });
  await visit(page, "/checkout");
  await checkout.fillIn();
  await checkout.method("SSLCommerz").check();
  await expect(checkout.amount("Discount")).toBeVisible();
  await checkout.placeButton.click();
  await expect(checkout.payButton).toBeVisible();
  await expect(main).toContainText(AWAITS);
  const { orderId, trackingId } = await page.evaluate(() =>
    JSON.parse(localStorage["personal:unpaid-order"]),
  );
  const tracking = `/order-tracking?trackingId=${trackingId}`;

  await test.step("each page offers the three ways on", async () => {
    for (const path of [
      `/order-success/${trackingId}`,
      tracking,
      "/order-tracking",
      "/cart",
      "/checkout",
    ]) {
      await visit(page, path);
      await expect(main).toContainText(AWAITS);
      await expect(main).not.toContainText(/confirmed|Unpaid/);
      for (const offer of OFFERS)
        await expect(checkout.link(offer)).toHaveAttribute("href", new RegExp(orderId));
      if (path === tracking) await expectAccessible(page);
    }
  });

  await test.step("whoever has only the tracking id is told where to find them", async () => {
    const other = await browser.newPage();
    await visit(other, shop.url + tracking);
    await expect(other.getByRole("main")).toContainText(AWAITS);
    await expect(other.getByRole("main")).toContainText("use the link in our e-mail");
    expect(await other.content()).not.toContain(orderId);
    await other.close();
  });

  await test.step("the last pieces and the coupon are still theirs", async () => {
    expect(await stock("SH-203", "XL")).toBe(0);
    await expect(checkout.amount("Discount")).toContainText("100.00");
    // The check that gives the line its SKU also brings its stock.
    await expect.poll(storedCart).toMatchObject([{ SKU_CODE: "SH-203", sizeQuantity: 2 }]);
    await expect(main.getByRole("alert")).toHaveCount(0);
    await visit(
      page,
      `/shirt/SH-203?${new URLSearchParams({ colour: (await storedCart())[0].COLOR })}`,
    );
    await catalog.option("XL").check();
    await expect(catalog.addButton).toBeEnabled();
  });

  await test.step("a changed cart is said not to be what is paid for", async () => {
    await visit(page, "/cart");
    await checkout.press("Brushed Check Shirt", "Decrease quantity");
    await checkout.link("Continue to payment").click();
    await expect(main.getByRole("alert")).toContainText("for 2 × Brushed Check Shirt, Rust, XL.");
    await visit(page, "/cart");
    await checkout.press("Brushed Check Shirt", "Increase quantity");
  });

  await test.step("a corrected address is applied, or else said not to be", async () => {
    await visit(page, "/checkout");
    await checkout.field("Town/City").selectOption({ label: "Sylhet" });
    await checkout.field("Address Line 1").fill("Zindabazar");
    await checkout.link("Pay cash on delivery instead").click();
    await expect(main.getByRole("alert")).toContainText(`It still goes to ${BUYER.address}.`);
    await checkout.link("Apply my changes").click();
    await expect(checkout.method("Cash on Delivery")).toBeChecked();
    await checkout.method("SSLCommerz").check();
    await expect(checkout.amount("Discount")).toBeVisible();
    await checkout.button("Continue to payment").click();
    await expect(main).toContainText("Zindabazar, Sylhet");
    await expect(main.getByRole("alert")).toHaveCount(0);
    await checkout.payButton.click();
    await page.waitForURL(/\/pay\//);
    expect(Number(sslcommerz.sessions.at(-1).total_amount)).toBe(total(130));
  });

  await test.step("ordering again with cash takes its place", async () => {
    await visit(page, "/checkout");
    await checkout.method("Cash on Delivery").check();
    await checkout.terms.check();
    await expect(checkout.amount("Discount")).toBeVisible();
    await checkout.placeButton.click();
    await orders.confirmedId();
    expect(await storedCart()).toEqual([]);
    const { orders: all } = await owner.call("GET", "/orders");
    expect(all.map(({ status }) => status).sort()).toEqual(["Cancelled", "Cancelled", "Pending"]);
    await checkout.link("Track Order").click();
    await expect(orders.pastOrders.getByRole("listitem")).toHaveCount(1);
  });
});

test("a new price is said not to be the order's, and a lost reply to Cancel is no failure", {
  tag,
}, async ({ page, errors, shop, request }) => {
  errors.allow(/\/cancel/);
  const { checkout, frame, openWithShirt, storedCart } = shopper(page);
  await openWithShirt("/checkout");
  await checkout.fillIn();
  await checkout.method("SSLCommerz").check();
  await checkout.placeButton.click();
  await expect(checkout.payButton).toBeVisible();

  const [{ PRODUCT_ID }] = await storedCart();
  const times = { startsAt: Date.now() - 60_000, endsAt: Date.now() + 3_600_000 };
  const sale = { name: "Eid", percent: 20, categoryIds: [], productIds: [PRODUCT_ID], ...times };
  await (await ownerOf(shop, request)).call("POST", "/sales", sale);
  await visit(page, "/cart");
  await expect.poll(storedCart).toMatchObject([{ PRICE: 1480 }]);
  await checkout.link("Continue to payment").click();
  await expect(checkout.main.getByRole("alert")).toContainText("(Tk 1,850)");

  await page.route("**/api/v1/payments/*/cancel", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await checkout.button("Cancel this order").click();
  await expect(checkout.main).toContainText("If you replaced it with a new order");
  expect(await frame.toast("Something went wrong!").count()).toBe(0);
});

test("once an order is paid or found, the bag is right on whichever page opens next", {
  tag: [...tag, "@mf-admin"],
}, async ({ page, shop, request, errors, faults, providers: { sslcommerz } }) => {
  errors.allow(/status of 401/);
  const { checkout, orders, catalog, frame, storedCart, openWithShirt } = shopper(page);
  const owner = await ownerOf(shop, request);

  /** The order is made, and the browser hears neither of it nor of any look-up. */
  async function loseOrder(buyer, method) {
    await openWithShirt("/checkout");
    await checkout.fillIn(buyer);
    await checkout.method(method).check();
    const mends = [
      await faults.dropReply("AddOrder"),
      await faults.failCall("order-attempts", "refused"),
    ];
    await checkout.placeButton.click();
    await expect(frame.toast("Something went wrong!")).toBeVisible();
    for (const mend of mends) await mend();
  }

  await test.step("a shopper with no such order fetches nothing of checkout", async () => {
    await visit(page, OXFORD_PATH);
    await expect(page.locator("script[src*=mf-catalog]")).not.toHaveCount(0);
    await expect(page.locator("script[src*=mf-cart-checkout]")).toHaveCount(0);
  });

  await test.step("paid at the gateway, whose tab is then closed", async () => {
    const paymentUrl = await orderWith(page, "SSLCommerz");
    await checkout.payButton.click();
    await page.waitForURL(/\/pay\//);
    const { message } = sslcommerz.finish(page.url(), "VALID");
    await page.request.post(sslcommerz.sessions.at(-1).ipn_url, { form: message });
    await visit(page, OXFORD_PATH);
    await expect.poll(storedCart).toEqual([]);
    await catalog.addToCart({ size: "M" });
    await expect(frame.toast("Product Added")).toBeVisible();

    const { version } = await owner.call("GET", "/orders/1");
    await owner.call("POST", "/orders/1/changes", {
      version,
      change: { action: "refund", method: "bKash", amount: 1930 },
    });
    await visit(page, paymentUrl);
    await expect(checkout.main.getByRole("heading")).toHaveText("This order was refunded");
  });

  await test.step("switched to cash from the mail, while this tab stays open", async () => {
    const paymentUrl = await orderWith(page, "SSLCommerz");
    await visit(page, "/about-us");
    await request.post(`${paymentUrl.replace("/payment/", "/api/v1/payments/")}/cash`);
    await frame.header.getByRole("link", { name: "Search" }).click();
    await expect.poll(storedCart).toEqual([]);
  });

  await test.step("a lost order is found, and its invoice leaves delivery open", async () => {
    await loseOrder({ ...BUYER, city: "Select City" }, "Cash on Delivery");
    await visit(page, OXFORD_PATH);
    await expect.poll(storedCart).toEqual([]);
    await new AdminPage(page).signIn(owner.login, "/admin/orders/invoices?ids=3");
    await expect(page.locator("dl").last()).toContainText("To be addedTotal before delivery");
  });

  await test.step("a lost online order that is corrected ends at the new address", async () => {
    await loseOrder(BUYER, "SSLCommerz");
    await checkout.field("Address Line 1").fill("Road 9");
    await page.reload();
    await untilLive(page);
    await checkout.button("Continue to payment").click();
    await expect(checkout.main).toContainText("Road 9, Dhaka");
    await visit(page, "/order-tracking");
    await checkout.link("Pay cash on delivery instead").click();
    await checkout.button("Pay cash on delivery instead").click();
    await orders.confirmedId();
    expect(await storedCart()).toEqual([]);
  });
});
