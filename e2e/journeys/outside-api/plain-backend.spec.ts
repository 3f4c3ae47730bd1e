import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { BUYER, CartCheckoutPage } from "../../src/pages/cart-checkout";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { OrdersPage } from "../../src/pages/orders";
import { test } from "./backend-test";

const tag = ["@mf-catalog", "@mf-cart-checkout", "@mf-orders", "@mf-content"];

test("with only the core calls, the shop sells and its extras hide", { tag }, async ({
  page,
  backend,
}) => {
  const [frame, catalog] = [new FramePage(page), new CatalogPage(page)];
  const [checkout, orders] = [new CartCheckoutPage(page), new OrdersPage(page)];

  await visit(page, "/");
  await expect(catalog.newArrival.getByRole("heading", { name: "Plain Shirt" })).toBeAttached();
  await frame.subscribe("reader@mail.example");
  await page.getByRole("button", { name: "Thank you!" }).click();
  expect(backend.posted.AddSubscription).toMatchObject({ stremail: "reader@mail.example" });

  await frame.openPanel();
  await frame.option("WOMEN").hover();
  await expect(frame.panel.getByText("Coming Soon")).toBeVisible();
  await frame.option("MEN").hover();
  await frame.option("Shirts").hover();
  await expect(frame.card("Gone Shirt")).toContainText("Out of Stock");
  await frame.panel.getByRole("link", { name: "View All" }).click();
  await expect(catalog.names).toHaveText(["Plain Shirt", "Plain Polo", "Gone Shirt"]);
  await expect(catalog.products.getByText("Filter", { exact: true })).toHaveCount(0);
  await catalog.category("Polos").click();
  await expect(catalog.names).toHaveText(["Plain Polo"]);

  await frame.header.getByRole("link", { name: "Search" }).click();
  await page.getByRole("main").locator("input[type=search]").fill("plain");
  await page.keyboard.press("Enter");
  await expect(catalog.names).toHaveText(["Plain Shirt", "Plain Polo"]);
  await catalog.open("Plain Polo");
  await catalog.addToCart({ size: "L" });
  await frame.bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn({ ...BUYER, city: "Sylhet" });
  await expect(checkout.amount("Delivery Charge")).toHaveText("Tk 130.00");
  await checkout.field("Town/City").selectOption({ label: "North DHAKA" });
  await expect(checkout.amount("Total")).toHaveText("Tk 980.50");
  await checkout.placeButton.click();

  expect(await orders.confirmedId()).toBe("TRK-1");
  expect(backend.posted.AddOrder).toMatchObject({
    STATUS: "Pending",
    TOTAL_AMOUNT: 980.5,
    DELIVERY_CHARGE: 80,
    PAYMENT_METHOD: "cod",
    Shipment: {
      NAME: BUYER.name,
      CITY_ID: 1,
      STATE: "NY",
      COUNTRY: "",
      SHIPMENT_STATUS: "Pending",
    },
    OrderItems: [{ PRODUCT_ID: 2, VARIANT: 20, SIZE: "L", PRICE: 900.5, QUANTITY: 1 }],
  });
  await visit(page, "/order-tracking?trackingId=TRK-1");
  await expect(orders.currentStep).toContainText("Pending");
  await expect(orders.main).toContainText("Plain Polo");
  await expect(orders.main.getByRole("button", { name: "Cancel this order" })).toHaveCount(0);

  for (const path of ["/women", "/home/new-arrival/1", "/privacy-policy", "/contact-us"])
    await visit(page, path);
  for (const name of ["01000-111222", "hi@shop.example"])
    await expect(page.getByRole("main").getByRole("link", { name })).toBeVisible();
  expect([...backend.unknownCalls]).toEqual(["/api/v1/shop"]);

  for (const status of [204, 404] as const) {
    backend.unknownStatus = status;
    expect((await page.request.get("/plain-shirt/NONE")).status()).toBe(404);
    const tracking = await page.request.get("/order-tracking?trackingId=NONE");
    expect(await tracking.text()).toContain(">Order not found<");
  }
  await expect(await page.request.get("/api/Master/GetMenus?unescaped=100%")).toBeOK();
});

test("a refusal with no code shows its message, clears the cart and goes home", { tag }, async ({
  page,
  backend,
}) => {
  const [frame, checkout] = [new FramePage(page), new CartCheckoutPage(page)];
  backend.refusal = "We are closed today.";
  await visit(page, "/plain-shirt/PS-1");
  await new CatalogPage(page).addToCart({ size: "M" });
  await frame.bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn({ ...BUYER, city: "Sylhet" });
  await checkout.placeButton.click();
  await expect(frame.toast("We are closed today.")).toBeVisible();
  await expect(page).toHaveURL("/");
  await expect(frame.bag).not.toContainText("1");
});

test("a lost reply cannot be looked up, so the shopper is warned and a repeat keeps its key", {
  tag,
}, async ({ page, backend }) => {
  const checkout = new CartCheckoutPage(page);
  const keys = [];
  await page.route("**/AddOrder", (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    return keys.length < 5 ? route.fulfill({ json: "nonsense" }) : route.continue();
  });
  async function place() {
    await Promise.all([page.waitForResponse(/AddOrder/), checkout.placeButton.click()]);
  }
  async function placeInVain() {
    await place();
    await expect(checkout.main.getByRole("alert")).toContainText("Placing it again may double it");
  }
  await visit(page, "/plain-shirt/PS-1");
  await new CatalogPage(page).addToCart({ size: "M" });
  await visit(page, "/checkout");
  await checkout.fillIn({ ...BUYER, city: "Sylhet" });
  await placeInVain();
  await placeInVain();
  await checkout.field("Address Line 1").fill("Zindabazar");
  await placeInVain();
  await placeInVain();
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await place();
  await expect(page).toHaveURL("/order-success/TRK-1");
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 2, 4]);
  expect([...backend.unknownCalls]).toEqual(["/api/v1/shop"]);
});

test("the server renders anonymously, and a stored session revalidates with its token", {
  tag: "@mf-catalog",
}, async ({ page, backend }) => {
  await page.addInitScript(() => {
    localStorage.setItem("user", JSON.stringify({ USER_ID: 42 }));
    localStorage.setItem("token", "stored-token");
  });
  const revalidated = page.waitForResponse(/GetSectionProducts/);
  await visit(page, "/");
  await revalidated;
  const calls = backend.requests.filter(({ url }) => url.includes("GetSectionProducts"));
  expect(calls.pop()).toEqual({
    url: expect.stringContaining("userId=42"),
    authorization: "Bearer stored-token",
  });
  expect(calls.map(({ authorization }) => authorization)).toEqual(calls.map(() => undefined));
});

test("with only the core calls, an unpaid order can only be paid, and tracking tells when it is", {
  tag,
}, async ({ page, backend }) => {
  const checkout = new CartCheckoutPage(page);
  const line = {
    PRODUCT_ID: 1,
    PRODUCT_NAME: "Plain Shirt",
    PRICE: 900,
    VARIANT: 1,
    SIZE: "M",
    QUANTITY: 1,
  };
  backend.posted.AddOrder = { TOTAL_AMOUNT: 980, OrderItems: [line] };
  await visit(page, "/about-us");
  await page.evaluate(
    (lines) => {
      localStorage.cart = JSON.stringify(lines);
      localStorage["personal:unpaid-order"] = JSON.stringify({
        orderId: "77",
        trackingId: "TRK-1",
        total: 98_000,
        lines,
      });
    },
    [line],
  );
  await visit(page, "/cart");
  await expect(checkout.link("Continue to payment")).toHaveAttribute("href", "/payment/77");
  await expect(checkout.link("Cancel this order")).toHaveCount(0);

  await visit(page, "/about-us");
  backend.paid = true;
  await visit(page, "/contact-us");
  await expect.poll(() => page.evaluate(() => localStorage.cart)).toBe("[]");
});
