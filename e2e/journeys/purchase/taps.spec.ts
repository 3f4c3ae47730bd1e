import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { test } from "../../src/test";
import { OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";
import { countTaps } from "../../test/taps";

const tag = [...PURCHASE_TAGS, "@mf-catalog"];
const TYPED = ["Rina Akter", "rina@mail.example", "01755500020", "House 12, Road 5, Dhanmondi"];

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

/** Most adverts link to the product, so the shopper has a size to tap. */
const ADVERT = `${OXFORD_PATH}?utm_source=facebook&fbclid=abc`;

test("an order takes at most 7 taps from the advert, and 5 the next time", { tag }, async ({
  page,
}) => {
  const { checkout } = shopper(page);
  const taps = await countTaps(page);
  const buyNow = checkout.button("Buy Now");
  const size = (name: string) => page.getByRole("radio", { name, exact: true });
  async function place() {
    await expect(checkout.amount("Delivery Charge")).toHaveText("Tk 80.00");
    await expect(checkout.field("Address Line 1")).toHaveValue(TYPED[3]);
    await checkout.placeButton.tap();
    await expect(checkout.main).toContainText("Order Placed Successfully!");
  }

  await visit(page, ADVERT);
  await expect(buyNow).toBeInViewport({ ratio: 1 });
  await expect(checkout.button("Add to Cart").first()).toBeInViewport({ ratio: 1 });
  await buyNow.tap();
  await size("M").tap();
  await checkout.field("Full Name").tap();
  for (const [index, text] of TYPED.entries()) {
    if (index > 0) await page.keyboard.press("Enter");
    await page.keyboard.type(text);
  }
  await place();
  expect(taps(), "taps of a new shopper, whose limit is 7").toBe(7);

  await visit(page, ADVERT);
  await size("L").tap();
  await buyNow.tap();
  await place();
  expect(taps(), "taps of a returning shopper, whose limit is 5").toBe(3);

  await test.step("a size that Buy Now asked for goes on only if it is tapped", async () => {
    await visit(page, ADVERT);
    await buyNow.tap();
    await page.keyboard.press("ArrowRight");
    await expect(size("M")).toBeChecked();
    await size("XL").tap();
    await buyNow.tap();
    await expect(page).toHaveURL(/checkout\/now.*size=XL/);
  });
});
