import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { BUYER } from "../../src/pages/cart-checkout";
import { test } from "../../src/test";
import { ADD_ORDER, PURCHASE_TAGS, shopper } from "../../test/shopper";

const tag = PURCHASE_TAGS;

test("the form says what is missing, prices delivery, and needs no address", { tag }, async ({
  page,
}) => {
  const { frame, checkout, orders, openWithShirt } = shopper(page);
  await openWithShirt("/checkout");
  await expect(checkout.main.getByRole("navigation").getByRole("listitem")).toHaveText([
    "Home",
    "Checkout",
  ]);
  await expect(checkout.link("Back to Cart")).toHaveAttribute("href", "/cart");
  await expect(checkout.field("Zip Code")).toHaveAttribute("placeholder", "1217");
  await expect(checkout.field("Phone No.")).toHaveAttribute("type", "tel");
  await expect(checkout.main.getByRole("option").first()).toHaveText("Select City");

  await checkout.placeButton.click();
  await expect(checkout.main.getByRole("alert")).toHaveText([
    "Full Name is required",
    "Email is required",
    "Phone number is required",
    "Please select terms and condition",
  ]);
  await expect(checkout.field("Full Name")).toBeFocused();
  await expectAccessible(page);

  for (const method of ["SSLCommerz", "Stripe"]) await checkout.method(method).click();
  await expect(
    frame.toast("Both our SSLCommerz and Stripe services are currently unavailable."),
  ).toBeVisible();
  await expect(checkout.method("Cash on Delivery")).toBeChecked();

  await checkout.fillIn({ ...BUYER, address: "" });
  for (const [city, charge] of [
    ["Dhaka", 80],
    ["Khulna", 130],
    ["Select City", 0],
  ]) {
    await checkout.field("Town/City").selectOption({ label: city });
    await expect(checkout.amount("Delivery Charge")).toHaveText(
      charge ? `Tk ${charge}.00` : "To be added",
    );
    await expect(checkout.amount("Total")).toHaveText(`Tk 1,${850 + charge}.00`);
  }
  await expect(checkout.main).toContainText("This total does not include delivery yet.");
  await expect(checkout.main).toContainText("we will call you for them");
  await checkout.field("Address Line 2").fill("Flat 3B");
  await checkout.field("Additional Text").fill("Call first");

  const sending = new Promise((resolve) => page.route(ADD_ORDER, resolve));
  await checkout.placeButton.click();
  const route = await sending;
  await expect(checkout.button("Placing Order...")).toBeDisabled();
  expect(route.request().postDataJSON()).toMatchObject({
    STATUS: "Pending",
    TOTAL_AMOUNT: 1850,
    DELIVERY_CHARGE: 0,
    PAYMENT_METHOD: "cod",
    Shipment: {
      NAME: BUYER.name,
      ADDRESS: "Flat 3B",
      COMMENTS: "Call first",
      STATE: "NY",
      COUNTRY: "",
      SHIPMENT_STATUS: "Pending",
    },
    OrderItems: [{ SIZE: "M", QUANTITY: 1, PRICE: 1850 }],
  });
  await route.continue();
  await orders.confirmedId();
  await openWithShirt("/checkout");
  await expect(checkout.field("Full Name")).toHaveValue("");
});

test.describe("when the reply to an order is lost", () => {
  test.use({ ownShop: {} });

  test("a double click, a retry, a reload and a restart make one order", { tag }, async ({
    page,
    shop,
    errors,
  }) => {
    errors.allow(/AddOrder/, /order-attempts/);
    const { frame, checkout, orders, store, lineOf, stock, openWithShirt } = shopper(page);
    const placed = [];
    const loseReplies = () =>
      page.route(ADD_ORDER, async (route) => {
        placed.push((await (await route.fetch()).json()).Tracking);
        await route.abort();
      });
    const doubt = checkout.main.getByText("We could not confirm that your order reached us.");

    // The last two in stock, so that after the reload the cart looks sold out.
    await store({ cart: [await lineOf("SH-203", "XL", { QUANTITY: 2 })] });
    await visit(page, "/checkout");
    await checkout.fillIn();
    await loseReplies();
    await page.route("**/order-attempts/*", (route) => route.abort());
    await checkout.placeButton.evaluate((button) => [button.click(), button.click()]);
    await expect(frame.toast("Something went wrong!")).toBeVisible();
    expect(placed).toHaveLength(1);
    await expect(doubt).toBeInViewport();
    await Promise.all([page.waitForEvent("requestfailed"), checkout.placeButton.click()]);
    await expect(doubt).toBeInViewport();
    await expectAccessible(page);

    await page.unrouteAll();
    await shop.stop();
    await shop.start();
    await page.reload();
    await expect(checkout.main.getByRole("alert")).toContainText(placed[0]);
    await expect(checkout.main).toContainText("Your cart is empty");
    expect(placed).toHaveLength(1);
    await visit(page, "/order-tracking");
    await expect(orders.pastOrders).toContainText(placed[0]);

    await test.step("and a tab that asks before the reply is back takes the pieces out once", async () => {
      await openWithShirt("/checkout");
      await checkout.fillIn();
      const sending = new Promise((resolve) => page.route(ADD_ORDER, resolve));
      await checkout.placeButton.click();
      const route = await sending;
      const response = await route.fetch();
      const other = await page.context().newPage();
      await store({ cart: [await lineOf("SH-201", "M", { QUANTITY: 3 })] });
      await visit(other, "/cart");
      await expect(other.getByRole("main")).toContainText((await response.json()).Tracking);
      await expect(frame.bag).toContainText("2");
      await route.fulfill({ response });
      await orders.confirmedId();
      await expect(frame.bag).toContainText("2");
      expect(await stock("SH-201", "M")).toBe(39);
    });
  });
});

test("an order whose reply was lost is told of on whichever page opens next", { tag }, async ({
  page,
  errors,
}) => {
  errors.allow(/AddOrder/, /order-attempts/);
  const { frame, checkout, openWithShirt } = shopper(page);
  await openWithShirt("/checkout");
  await checkout.fillIn();
  let trackingId = "";
  await page.route(ADD_ORDER, async (route) => {
    trackingId = (await (await route.fetch()).json()).Tracking;
    await route.abort();
  });
  await page.route("**/order-attempts/*", (route) => route.abort());
  await checkout.placeButton.click();
  await expect(frame.toast("Something went wrong!")).toBeVisible();

  await page.unrouteAll();
  await visit(page, "/about-us");
  await expect(frame.toast("did reach us")).toContainText(trackingId);
  await expect(frame.bag).toHaveAccessibleName("Shopping bag");
});
