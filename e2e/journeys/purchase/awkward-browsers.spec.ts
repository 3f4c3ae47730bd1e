import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { BUYER } from "../../src/pages/cart-checkout";
import { test } from "../../src/test";
import { OXFORD, OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";

const tag = ["@mf-catalog", ...PURCHASE_TAGS];

const BROKEN_STORAGE = {
  missing: () => Object.defineProperty(window, "localStorage", { value: null }),
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {}
    }
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`a purchase completes when storage is ${state}`, { tag }, async ({ page }) => {
    const { frame, catalog, checkout, orders } = shopper(page);
    await page.addInitScript(breakStorage);
    await visit(page, OXFORD_PATH);
    await expect(page.evaluate(() => localStorage.setItem("cart", "[]"))).rejects.toThrow();
    await catalog.addToCart({ colour: "Rose", size: "M" });
    await frame.bag.click();
    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.placeButton.click();
    await orders.confirmedId();
    await expect(frame.bag).toHaveAccessibleName("Shopping bag");
  });
}

/** As Chrome does, swaps every text node for a copy inside <font> elements, now and as they come. */
function translatePage() {
  function wrapAll() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, script, style, textarea, option"))
        continue;
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
      text.replaceWith(font);
    }
  }
  wrapAll();
  new MutationObserver(wrapAll).observe(document.body, { childList: true, subtree: true });
}

test("quantities and totals still change, and checkout works, on a translated page", {
  tag,
}, async ({ page }) => {
  const { frame, checkout, orders, store, lineOf } = shopper(page);
  await store({ cart: [await lineOf("SH-201", "XXL"), await lineOf("SH-206", "L")] });
  await visit(page, "/cart");
  await page.evaluate(translatePage);
  await checkout.press(OXFORD, "Increase quantity");
  await checkout.press("Gingham Shirt", "Remove");
  await expect(checkout.line(OXFORD).locator("output font font")).toHaveText("2");
  await expect(checkout.amount("Total")).toHaveText("Tk 3,700.00");
  await expect(frame.bag).toHaveText(/2/);
  await checkout.goToCheckout();
  await checkout.placeButton.click();
  await checkout.fillIn();
  await expect(checkout.amount("Total")).toHaveText("Tk 3,780.00");
  await checkout.placeButton.click();
  await orders.confirmedId();
  await checkout.link("Track Order").click();
  await expect(orders.currentStep).toHaveText("Pending");
});

test("what is done before a page is live counts once, and no details reach the address", {
  tag,
}, async ({ page, faults }) => {
  const { catalog, checkout, orders, storedCart } = shopper(page);
  async function beforeLive(path, act) {
    const release = await faults.delay("shell");
    await page.goto(path, { waitUntil: "domcontentloaded" });
    await act();
    release();
    await untilLive(page);
  }

  await beforeLive(OXFORD_PATH, async () => {
    await catalog.addToCart({ colour: "White", size: "S" });
    await catalog.addButton.click();
  });
  await expect.poll(storedCart).toMatchObject([{ COLOR: "White", SIZE: "S", QUANTITY: 1 }]);

  await beforeLive("/checkout", async () => {
    await checkout.field("Full Name").fill(BUYER.name);
    await checkout.field("Email").fill(BUYER.email);
    await checkout.field("Town/City").selectOption("Dhaka");
    await checkout.field("Phone No.").fill(BUYER.phone);
    await page.keyboard.press("Enter");
  });
  await expect(page).toHaveURL("/checkout");
  await expect(checkout.amount("Total")).toHaveText("Tk 1,930.00");
  await expect(checkout.field("Phone No.")).toHaveValue(BUYER.phone);
  await checkout.terms.check();
  await checkout.placeButton.click();
  const trackingId = await orders.confirmedId();

  await beforeLive("/order-tracking", () => orders.track(trackingId));
  await expect(orders.fact("Tracking Number")).toHaveText(trackingId);
});
