import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { DESKTOP, PHONE } from "../../src/config";
import { test } from "../../src/test";
import { OXFORD, OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";

const tag = ["@mf-catalog", ...PURCHASE_TAGS];

test.describe("on a desktop", () => {
  test.use({ viewport: DESKTOP, ownShop: {} });

  test("a shopper buys from the home page, and the order outlives a restart", { tag }, async ({
    page,
    shop,
  }) => {
    const { frame, catalog, checkout, orders, stock, storedCart } = shopper(page);
    let documents = 0;
    page.on("load", () => documents++);
    await visit(page, "/");
    await frame.openPanel();
    await frame.panel.getByRole("link", { name: "View All" }).click();
    await catalog.category("Shirts").click();
    await expect(page).toHaveURL(/category=/);
    await catalog.open(OXFORD);
    await catalog.addToCart({ colour: "Sky Blue", size: "M" });
    await frame.bag.click();

    await checkout.press(OXFORD, "Increase quantity");
    await expect(checkout.main.getByRole("columnheader")).toHaveText([
      "Product Info",
      "Price",
      "Size",
      "Quantity",
      "Total",
      "Remove",
    ]);
    await expect(checkout.line(OXFORD).getByRole("cell")).toHaveText([
      `${OXFORD}Sky Blue`,
      "Tk 1,850",
      "M",
      "2",
      "Tk 3,700",
      "",
    ]);
    await expectAccessible(page);

    await checkout.goToCheckout();
    await checkout.fillIn();
    await expect(checkout.amount("Total")).toHaveText("Tk 3,780.00");
    await expectAccessible(page);
    await checkout.placeButton.click();
    await expect(frame.toast("Order placed successfully!")).toBeVisible();
    const trackingId = await orders.confirmedId();
    await expect(page).toHaveURL(`/order-success/${trackingId}`);
    await expect(orders.main).toContainText(
      "Thank you for your purchase. Your order has been confirmed.",
    );
    await expect(checkout.link("Home")).toHaveAttribute("href", "/");
    expect(await storedCart()).toEqual([]);
    await expectAccessible(page);

    await checkout.link("Track Order").click();
    await expect(page).toHaveURL(`/order-tracking?trackingId=${trackingId}`);
    await expect(orders.currentStep).toHaveText("Pending");
    expect(documents).toBe(1);

    // The page may still be fetching its suggestions.
    const tracking = page.url();
    await page.goto("about:blank");
    await shop.stop("SIGKILL");
    await shop.start();
    await visit(page, tracking);
    await expect(orders.fact("Total Amount")).toHaveText("Tk 3,780.00");
    await expect(orders.main).toContainText("Sky Blue · Size: M2 × Tk 1,850");
    expect(await stock("SH-201", "M")).toBe(38);
    await untilLive(page);
    await expectAccessible(page);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a shopper buys from a Facebook link", { tag }, async ({ page }) => {
    const { frame, catalog, checkout, orders } = shopper(page);
    await visit(page, `${OXFORD_PATH}?fbclid=IwAR2x-9_abc`);
    await catalog.addToCart({ colour: "White", size: "L" });
    await frame.bag.tap();
    await expect(checkout.line(OXFORD)).toContainText("White");
    await expectAccessible(page);
    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.field("Town/City").selectOption("Sylhet");
    await checkout.field("Phone No.").fill("+880 1712-345678");
    await expectAccessible(page);
    await checkout.placeButton.tap();

    const trackingId = await orders.confirmedId();
    await checkout.button("Copy").tap();
    await expect(checkout.button("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(trackingId);
    await checkout.link("Track Order").tap();
    await expect(orders.currentStep).toHaveText("Pending");
    await expect(orders.fact("Total Amount")).toHaveText("Tk 1,980.00");
    await expectAccessible(page);
  });
});
