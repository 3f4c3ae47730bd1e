import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { PHONE } from "../../src/config";
import { deriveRelease } from "../../src/derive-release";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { BUYER } from "../../src/pages/cart-checkout";
import { ownerOf } from "../../test/owner";
import { OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";
import { test } from "../payments/paying-test";

const tag = [...PURCHASE_TAGS, "@mf-catalog"];
const DAY_MS = 86_400_000;

test.skip(!process.env.LONG, "Part of the long check");
test.use({ viewport: PHONE });

async function buyNow(page) {
  const { checkout } = shopper(page);
  await visit(page, `${OXFORD_PATH}?colour=Sky+Blue&size=M`);
  await checkout.button("Buy Now").click();
  await expect(checkout.placeButton).toBeVisible();
}

test("an online Buy Now leaves the cart, whatever becomes of it", { tag }, async ({ page }) => {
  const { checkout, store, lineOf, storedCart } = shopper(page);
  const cart = [await lineOf("SH-201", "M", { QUANTITY: 2 })];
  await store({ cart });
  async function order(changes = {}) {
    await checkout.fillIn({ ...BUYER, ...changes });
    await checkout.method("SSLCommerz").check();
    await checkout.terms.check();
    await checkout.placeButton.click();
    await expect(checkout.payButton).toHaveText("Pay Tk 1,930.00");
    await expect(checkout.main).not.toContainText("Your cart has changed");
  }

  await test.step("replaced, and then cancelled", async () => {
    await buyNow(page);
    await order();
    await checkout.link("Change these details").click();
    await order({ address: "House 9, Wari" });
    await expect(checkout.main).toContainText("House 9, Wari");
    await checkout.button("Cancel this order").click();
    await checkout.link("Order it again").click();
  });

  await test.step("switched to cash", async () => {
    await order();
    await checkout.button("Pay cash on delivery instead").click();
    await expect(checkout.main).toContainText("Order Placed Successfully!");
    await page.goBack();
    await expect(checkout.main).toContainText("You have ordered this piece");
  });

  await test.step("paid", async () => {
    await buyNow(page);
    await order();
    await checkout.payButton.click();
    await page.getByRole("button", { name: "VALID", exact: true }).click();
    await expect(checkout.main).toContainText("Order Placed Successfully!");
  });
  expect(await storedCart()).toEqual(cart);
});

test("a sale, a coupon and free delivery count the piece, and not the cart", { tag }, async ({
  page,
  shop,
  request,
}) => {
  const { checkout, store, lineOf } = shopper(page);
  const owner = await ownerOf(shop, request);
  await owner.call("PUT", "/promises", { freeDeliveryFrom: 3000 });
  const limits = { minimum: 3000, startsAt: null, endsAt: null, maxUses: 1, maxUsesPerPhone: 1 };
  const offer = { kind: "fixed", amount: 100 };
  await owner.call("POST", "/coupons", { ...limits, active: true, code: "BIG", offer });
  const inCart = await lineOf("SH-201", "M", { QUANTITY: 3 });
  await store({ cart: [inCart], "personal:checkout": { couponCode: "BIG" } });

  await buyNow(page);
  await checkout.fillIn();
  await expect(checkout.main).toContainText("Coupon BIG is for orders of Tk 3,000 or more.");
  await expect(checkout.amount("Total")).toHaveText("Tk 1,930.00");
  await checkout.button("Increase quantity").click();
  await expect(checkout.amount("Total")).toHaveText("Tk 3,600.00");

  const days = { startsAt: Date.now() - DAY_MS, endsAt: Date.now() + DAY_MS };
  const targets = { categoryIds: [], productIds: [inCart.PRODUCT_ID] };
  await owner.call("POST", "/sales", { name: "Eid", percent: 10, ...days, ...targets });
  await checkout.placeButton.click();
  await expect(checkout.main).toContainText("The price changed from Tk 1,850 to Tk 1,665.");
  await expect(checkout.amount("Total")).toHaveText("Tk 3,230.00");
  await checkout.placeButton.click();
  await expect(checkout.main).toContainText("Order Placed Successfully!");
});

test("beside a checkout that lacks its page, Buy Now is not offered", { tag }, async ({
  page,
  shop,
}) => {
  const { checkout } = shopper(page);
  await buyNow(page);
  const { folder } = await deriveRelease(join(packageRoot, "mf-cart-checkout/dist"), shop.dataDir, {
    manifest: ({ routes }) => ({ routes: routes.filter(({ page }) => page !== "buy-now") }),
  });
  expect(await shop.poshak(["deploy", folder])).toMatchObject({ code: 0 });
  await visit(page, OXFORD_PATH);
  await expect(checkout.button("Add to Cart").first()).toBeVisible();
  await expect(checkout.button("Buy Now")).toHaveCount(0);
});

test("an owner charges more for Savar, from a phone", { tag: [...tag, "@mf-admin"] }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const [admin, { checkout }] = [new AdminPage(page), shopper(page)];
  await admin.signIn(await addLogin(shop), "/admin/settings?tab=delivery");
  await admin.button("Set a charge for some thanas").click();
  await admin.field("Charge").fill("১২০");
  await admin.field("Savar").check();
  await admin.field("Ashulia").check();
  await expectAccessible(page);
  await admin.confirm("Save");
  const row = page.getByRole("listitem").filter({ hasText: "Dhaka: Ashulia, Savar" });
  await expect(row).toContainText("Tk 120");

  await buyNow(page);
  await checkout.field("Address Line 1").fill("ব্যাংক টাউন, সাভার");
  await expect(checkout.amount("Delivery Charge")).toHaveText("Tk 120.00");
  await expect(checkout.main).toContainText("The delivery charge is for Savar.");

  await visit(page, "/admin/orders/new");
  await admin.field("City").selectOption("Dhaka");
  await admin.field("Thana").fill("ashulia");
  await expect(admin.field("Thana")).toHaveAccessibleDescription("The rate for Ashulia is Tk 120.");

  await visit(page, "/admin/settings?tab=delivery");
  await row.getByRole("button", { name: "Remove" }).click();
  await admin.confirm("Remove");
  await expect(row).toHaveCount(0);
});
