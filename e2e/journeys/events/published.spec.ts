import { join } from "node:path";
import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { deriveRelease } from "../../src/derive-release";
import { OXFORD, OXFORD_PATH, PURCHASE_TAGS, shopper } from "../../test/shopper";
import { test } from "../payments/paying-test";

/** What a preview's event log lists in this document, oldest first. */
async function logOf(page) {
  const entries = await page.locator("#event_log summary").allTextContents();
  return entries
    .reverse()
    .map((entry) => entry.replace(/^page-viewed \{"path":"(.*?)".*| .*/, "$1"));
}

test("a preview lists each event of a purchase once, and shoppers see no list", {
  tag: [...PURCHASE_TAGS, "@mf-catalog", "@shell"],
}, async ({ page, context, faults, shop }) => {
  const { catalog, checkout, frame, orders } = shopper(page);
  const expectLog = (entries, tab = page) => expect.poll(() => logOf(tab)).toEqual(entries);
  await visit(page, OXFORD_PATH);
  await expect(page.getByText("Watch events")).toHaveCount(0);
  await faults.swap(
    (await deriveRelease(join(packageRoot, "mf-content/dist"), shop.dataDir)).folder,
  );

  const release = await faults.delay("shell");
  await page.goto(OXFORD_PATH, { waitUntil: "domcontentloaded" });
  await catalog.addToCart({ size: "M" });
  await page.getByRole("button", { name: "Wishlist" }).first().click();
  release();
  const arrival = [OXFORD_PATH, "cart-line-added", "wishlist-added", "product-viewed"];
  await expectLog(arrival);
  await page.getByText("Watch events").click();
  await expect(page.getByRole("list", { name: "Events" })).toContainText(OXFORD);
  await page.getByText("Watch events").click();

  await frame.bag.click();
  await expectLog([...arrival, "/cart"]);
  await page.goBack();
  await expectLog([...arrival, "/cart", OXFORD_PATH, "product-viewed"]);

  await visit(page, "/search?q=oxford");
  await expectLog(["/search", "searched"]);
  await page.reload();
  await expectLog(["/search"]);

  await visit(page, "/checkout");
  await expectLog(["/checkout", "checkout-started"]);
  const other = await context.newPage();
  await visit(other, "/checkout");
  await page.bringToFront();
  await checkout.fillIn();
  await checkout.placeButton.click();
  await orders.confirmedId();
  await expectLog(["/checkout", "checkout-started", "order-placed", "/order-success/:id"]);
  await expectLog(["/checkout"], other);
  await page.reload();
  await untilLive(page);
  await expectLog(["/order-success/:id"]);
});
