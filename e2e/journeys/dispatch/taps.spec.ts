import { expect } from "@playwright/test";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { ownerOf } from "../../test/owner";
import { countTaps } from "../../test/taps";
import { watchPrinting } from "./printer";
import { test } from "./with-couriers";

const ORDERS = 30;
const phoneOf = (index: number) => `018123456${String(index).padStart(2, "0")}`;

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

test("30 new orders are called, booked and labelled in at most 3 taps each", async ({
  page,
  shop,
  request,
  couriers: { steadfast },
  errors,
}) => {
  errors.allow(/status of 401/);
  const owner = await ownerOf(shop, request);
  const offers = await owner.call("GET", "/order-items?search=shirt");
  const pieces = offers.flatMap(({ sizeId, stock }) => Array(stock).fill({ sizeId, quantity: 1 }));
  for (const [index, line] of pieces.slice(0, ORDERS).entries()) {
    const buyer = { name: `Buyer ${index}`, phone: phoneOf(index), address: "House 3, Road 7" };
    await owner.call("POST", "/orders", {
      ...buyer,
      cityId: 14,
      source: "messenger",
      lines: [line],
    });
  }
  const [taps, prints] = [await countTaps(page), await watchPrinting(page)];
  await page.addInitScript(() => {
    // This browser has no dialler to hand the number to.
    addEventListener(
      "click",
      (tap) => tap.target.closest("[href^='tel:']") && tap.preventDefault(),
    );
  });
  const admin = new AdminPage(page);
  await admin.signIn(owner.login);
  taps();

  await page.getByRole("link", { name: `${ORDERS} To confirm` }).tap();
  for (let index = 0; index < ORDERS; index++) {
    await page.getByRole("link", { name: `Call ${phoneOf(index)}` }).tap();
    await admin.button("Confirm").tap();
  }
  await expect(page.getByText("Nobody to call")).toBeVisible();
  await page.getByRole("link", { name: "Go to Dispatch" }).tap();
  await admin.button(`Book ${ORDERS} with Steadfast`).tap();
  await page.getByRole("link", { name: `Print ${ORDERS} labels` }).tap();
  await expect.poll(prints).toBe(1);

  expect(taps(), `taps for the batch, whose limit is ${3 * ORDERS}`).toBe(64);
  expect(steadfast.parcels).toHaveLength(ORDERS);
  for (const { phone, consignment } of steadfast.parcels) {
    await expect(page.getByRole("article").filter({ hasText: consignment })).toContainText(phone);
  }
});
