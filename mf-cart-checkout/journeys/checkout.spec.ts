import { expect } from "@playwright/test";
import { visit } from "poshak/qa/checks";
import { BUYER } from "poshak/qa/pages/cart-checkout";
import { test } from "poshak/qa/test";
import { cartShopper } from "./cart-shopper";

const tag = ["@mf-cart-checkout"];
const ADD_ORDER = "**/api/Order/AddOrder";

test("a refusal with no code shows its message, clears the cart and goes home", { tag }, async ({
  page,
}) => {
  const { frame, checkout, openWithShirt, storedCart } = cartShopper(page);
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
  const { checkout, store, openWithShirt } = cartShopper(page);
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
