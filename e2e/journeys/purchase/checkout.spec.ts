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
    await expect(checkout.amount("Delivery Charge")).toHaveText(`Tk ${charge}.00`);
    await expect(checkout.amount("Total")).toHaveText(`Tk 1,${850 + charge}.00`);
  }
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

test("a refusal with no code shows its message, clears the cart and goes home", { tag }, async ({
  page,
}) => {
  const { frame, checkout, openWithShirt, storedCart } = shopper(page);
  await openWithShirt("/checkout");
  await page.route(ADD_ORDER, (route) =>
    route.fulfill({ json: { Issuccess: false, Message: "We are closed" } }),
  );
  await checkout.fillIn();
  await checkout.placeButton.click();
  await expect(frame.toast("We are closed")).toBeVisible();
  await expect(page).toHaveURL("/");
  expect(await storedCart()).toEqual([]);
});

test("the draft survives a reload, and a logout in another tab leaves nothing", { tag }, async ({
  page,
  context,
}) => {
  const { checkout, store, openWithShirt } = shopper(page);
  await store({ user: { USER_ID: 7 }, token: "abc.def" });
  const call = page.waitForRequest("**/api/Product/**");
  await openWithShirt("/checkout");
  expect((await call).headers().authorization).toBe("Bearer abc.def");
  await checkout.fillIn();
  await page.reload();
  await expect(checkout.field("Address Line 1")).toHaveValue(BUYER.address);
  await expect(checkout.amount("Delivery Charge")).toHaveText("Tk 80.00");
  await expect(checkout.terms).not.toBeChecked();

  // No screen logs out, so this calls the session as a remote would, on a page with no checkout.
  const other = await context.newPage();
  await visit(other, "/about-us");
  await other.evaluate(async () => {
    const scopes = Object.values(__FEDERATION__.__SHARE__).map((instance) => instance.default);
    const shared = scopes.map((scope) => scope?.["poshak/shared/runtime/session"]).find(Boolean);
    Object.values(shared)[0].lib().session.logout();
  });
  for (const label of ["Full Name", "Email", "Phone No.", "Town/City", "Address Line 1"]) {
    await expect(checkout.field(label)).toHaveValue("");
  }
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["cart"]);
});

test.describe("when the reply to an order is lost", () => {
  test.use({ ownShop: {} });

  test("a double click, a retry, a reload and a restart make one order", { tag }, async ({
    page,
    shop,
    errors,
  }) => {
    errors.allow(/AddOrder/);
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
    await checkout.placeButton.evaluate((button) => [button.click(), button.click()]);
    await expect(frame.toast("Something went wrong!")).toBeVisible();
    expect(placed).toHaveLength(1);
    await checkout.placeButton.click();
    await expect.poll(() => placed).toEqual([placed[0], placed[0]]);
    await expect(doubt).toBeVisible();

    await page.unrouteAll();
    await shop.stop();
    await shop.start();
    await page.reload();
    await expect(doubt).toBeVisible();
    await checkout.terms.check();
    await checkout.placeButton.click();
    expect(await orders.confirmedId()).toBe(placed[0]);

    await test.step("and a changed order is not sent as a second one unasked", async () => {
      await openWithShirt("/checkout");
      await checkout.fillIn();
      await loseReplies();
      await checkout.placeButton.click();
      await expect(doubt).toBeVisible();
      await page.unrouteAll();
      await checkout.field("Phone No.").fill("01812345678");
      await checkout.placeButton.click();
      await expect(checkout.main).toContainText("The order you sent earlier did reach us");
      expect(await stock("SH-201", "M")).toBe(39);
    });
  });
});
