import { expect, type Locator } from "@playwright/test";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { BUYER } from "../pages/cart-checkout";
import { crossing } from "./kit/crossing";
import { test } from "./kit/test";

/** Enough to cross a page with many colours and fillers, and few enough to end in a focus trap. */
const MOST_PRESSES = 150;

async function reach(target: Locator, key = "Tab"): Promise<void> {
  await expect(target).toBeVisible();
  const hasFocus = (): Promise<boolean> => target.evaluate((one) => one.matches(":focus-within"));
  for (let presses = 0; !(await hasFocus()); presses++) {
    if (presses === MOST_PRESSES) throw new Error(`${key} never reaches ${target}.`);
    await target.page().keyboard.press(key);
  }
}

async function use(target: Locator, key = "Enter", direction = "Tab"): Promise<void> {
  await reach(target, direction);
  await target.page().keyboard.press(key);
}

export function keyboard(): void {
  test("a link skips the header", crossing("home"), async ({ page, shopper }) => {
    const skip = page.getByRole("link", { name: "Skip to content" });
    await shopper.visit("/");
    await use(skip);
    await expect(shopper.main).toBeFocused();
  });

  test(
    "the menu opens by Enter, and Escape gives the focus back",
    crossing("home"),
    async ({ page, shopper }) => {
      const { menuButton, panel } = shopper.frame;
      await shopper.visit("/");
      await use(menuButton);
      await expect(panel.locator(":focus").or(panel.and(page.locator(":focus")))).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(panel).toBeHidden();
      await expect(menuButton).toBeFocused();
    },
  );

  test(
    "a shopper buys by keyboard alone",
    crossing("product", "cart", "checkout", "confirmation", "tracking"),
    async ({ page, shopper, wares, backend }) => {
      const { frame, catalog, checkout, orders } = shopper;
      await backend.needTestOrders();
      const { product, colour } = await wares.item();
      await shopper.visit(variantPath(product.path, { colour: colour.name }));
      await use(page.getByRole("group", { name: "Size", exact: true }), "Space");
      await use(catalog.addButton);
      await shopper.expectBag(1);
      await use(frame.bag, "Enter", "Shift+Tab");
      await use(checkout.link("Checkout"));

      const [city] = await backend.cities();
      const typed = {
        "Full Name": BUYER.name,
        Email: BUYER.email,
        "Phone No.": BUYER.phone,
        "Town/City": city.name,
        "Address Line 1": BUYER.address,
      };
      for (const [label, text] of Object.entries(typed)) {
        await reach(checkout.field(label));
        await page.keyboard.type(text);
      }
      await use(checkout.terms, "Space");
      await use(checkout.placeButton);
      await orders.confirmedId();
      await use(checkout.link("Track Order"));
      await expect(orders.currentStep).toHaveText("Pending");
    },
  );
}
