import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

const headers = { "x-poshak-admin": "1" };
const colours = [{ name: "Navy", sizes: [{ name: "M", price: 1200, stock: 3 }] }];

test.use({ ownShop: { empty: true }, viewport: PHONE });

test("an owner sees what a profit lacks, supplies it, and takes the figures away", {
  tag: "@mf-admin",
}, async ({ page, shop, errors }) => {
  errors.allow(/401.*\/api\/v1\/admin\//, /status of 400/);
  const admin = new AdminPage(page);
  const post = async (path: string, data: object) =>
    (await page.request.post(`/api/v1/admin/${path}`, { headers, data })).json();
  const inShort = admin.panel("In short");

  await admin.signIn(await addLogin(shop));
  const shirt = await post("products", { name: "Shirt", menu: "MEN", category: "Shirts", colours });
  const lines = [{ sizeId: shirt.colours[0].sizes[0].id, quantity: 2 }];
  const buyer = { name: "Rina", phone: "01812345678", address: "House 3", cityId: 14 };
  let order = await post("orders", { source: "phone", ...buyer, lines });
  for (const change of [
    { action: "confirm" },
    { action: "ship", courier: "Own rider" },
    { action: "deliver" },
    { action: "cash", method: "Cash", deliveryFee: 60 },
  ]) {
    order = await post(`orders/${order.id}/changes`, { version: order.version, change });
  }

  await admin.goTo("Reports");
  await admin.field("Period").selectOption("Last 7 days");
  await expect(page).toHaveURL(/period=7-days/);
  await expect(inShort).toContainText("Profit not known yet");
  await expect(admin.panel("From sales to profit")).toContainText("Cost of goodsMissing");
  await expectAccessible(page);
  await inShort.getByRole("link", { name: "2 pieces have no cost price" }).click();
  await admin.field("Cost of Shirt").fill("700");
  await admin.button("Save costs").click();
  await expect(page.getByText("Every product has a cost")).toBeVisible();
  await admin.button("Use today's costs for them").click();
  await admin.confirm("Use today's costs");
  await page.goBack();
  await expect(inShort).toContainText("Profit Tk 1,020");

  await page.getByRole("link", { name: "District", exact: true }).click();
  await expect(admin.row("Dhaka")).toContainText("1,020");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "CSV: Profit by district" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("Dhaka,1,2,2400,");
  expect((await shop.poshak(["export", "ledger"])).stdout).toContain(
    "courier-fee,Courier's delivery fee,-60,,-60,-60,",
  );

  await page.getByRole("link", { name: "Refusals" }).click();
  await expect(inShort).toContainText("0 of 1 parcel refused");
  await expect(admin.panel("Refusals by day")).toBeVisible();
  await admin.field("Period").selectOption("Choose dates…");
  await admin.field("From").fill("2020-01-01");
  await admin.field("To").fill("2020-12-31");
  await admin.button("Show").click();
  await expect(inShort).toContainText("1 Jan to 31 Dec 2020");
  await page.reload();
  await expect(inShort).toContainText("None delivered or refused yet.");

  await page.getByRole("link", { name: "Stock", exact: true }).click();
  await expect(inShort).toContainText("Stock at cost Tk 700");
  await expect(admin.panel("Running out")).toContainText("Shirt (Navy, M)");
  await page.goto("/admin/reports?from=2026-03-02&to=2026-03-01");
  await expect(page.getByRole("alert")).toContainText("The period ends before it begins.");
});
