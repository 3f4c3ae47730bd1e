import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { BUYER } from "../../src/pages/cart-checkout";
import { test } from "../../src/test";
import { OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";

const tag = [...PURCHASE_TAGS, "@mf-catalog"];

test.use({ viewport: PHONE });

test("Buy Now works before any script, and outlives a language, Back and a second tab", {
  tag,
}, async ({ page, context, faults }) => {
  const { checkout, store, lineOf, storedCart } = shopper(page);
  const cart = [await lineOf("SH-201", "L", { QUANTITY: 2 })];
  await store({ cart });

  const release = await faults.delay("shell");
  await page.goto(OXFORD_PATH, { waitUntil: "domcontentloaded" });
  await checkout.button("Buy Now").click();
  await expect(page).toHaveURL(OXFORD_PATH);
  await page.getByRole("radio", { name: "L", exact: true }).check();
  await checkout.button("Buy Now").click({ noWaitAfter: true });
  await page.waitForURL(/checkout\/now/, { waitUntil: "domcontentloaded" });
  await checkout.field("Full Name").fill("Early Bird");
  release();
  await untilLive(page);
  await expect(checkout.field("Full Name")).toHaveValue("Early Bird");
  await expect(checkout.main).toContainText("Sky Blue · Size: L");
  await checkout.button("Increase quantity").click();
  await expect(checkout.amount("Sub Total")).toHaveText("Tk 3,700.00");
  await expectAccessible(page);

  await page.locator("header a[hreflang=bn]").first().click();
  await expect(checkout.main).toContainText("৳৩,৭০০.০০");
  await page.goBack();
  await untilLive(page);
  await checkout.button("Decrease quantity").click();
  await expect(checkout.amount("Sub Total")).toHaveText("Tk 1,850.00");

  const other = await context.newPage();
  await visit(other, page.url());
  await checkout.fillIn({ ...BUYER, phone: "01755500021" });
  await checkout.placeButton.click();
  await expect(checkout.main).toContainText("Order Placed Successfully!");
  await expect(other.getByRole("main")).toContainText("You have ordered this piece");
  expect(await storedCart()).toEqual(cart);
});
