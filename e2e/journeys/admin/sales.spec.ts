import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { CatalogPage } from "../../src/pages/catalog";
import { test } from "../../src/test";

test.use({ ownShop: {}, timezoneId: "America/New_York" });

test("a sale is scheduled in Dhaka time from abroad, and shoppers see it only while it runs", {
  tag: ["@mf-admin", "@mf-catalog"],
}, async ({ page, context, shop, errors }) => {
  const admin = new AdminPage(page);
  const catalog = new CatalogPage(await context.newPage());
  const shirt = catalog.tile("Linen Band Collar Shirt");
  const expectShirt = async (texts: RegExp) => {
    await visit(catalog.page, "/search?q=linen");
    await expect(shirt).toHaveText(texts);
  };
  errors.allow(/status of 401/);
  await admin.signIn(await addLogin(shop), "/admin/sales");

  await test.step("the form says what is missing", async () => {
    await page.getByRole("link", { name: "Add sale" }).click();
    await admin.field("Name").fill("Eid");
    await admin.field("Percent off").fill("২০%");
    await admin.field("Starts").fill("2099-03-20T00:00");
    await admin.button("Save sale").click();
    await expect(page.getByText("A sale must end after it starts")).toBeVisible();
    await expect(page.getByText("Choose at least one category or product")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a scheduled sale changes no price", async () => {
    await admin.field("Ends").fill("2099-03-22T23:30");
    await admin.field("Panjabi").check();
    await admin.button("Add products").click();
    await admin.field("Name or SKU").fill("SH-202");
    await admin.button("Add Linen Band Collar Shirt").click();
    await admin.confirm("Done");
    await admin.button("Save sale").click();
    await expect(admin.row("Eid")).toContainText("20% off 1 category and 1 product");
    await expect(admin.row("Eid")).toContainText(
      /20 Mar 2099, 12:00 am.*22 Mar 2099, 11:30 pm.*Scheduled/,
    );
    await expectAccessible(page);
    await expectShirt(/^(?!.*OFF).*Tk 2,450/);
  });

  await test.step("a running sale shows the earlier price and its tag", async () => {
    await page.getByRole("link", { name: "Edit" }).click();
    await expect(admin.field("Panjabi")).toBeChecked();
    await admin.field("Starts").fill("2020-01-01T00:00");
    await admin.button("Save sale").click();
    await expect(admin.row("Eid")).toContainText("Running");
    await expectShirt(/^(?=.*20% OFF).*Tk 1,960/);
    await expect(shirt.locator("s, del")).toContainText("Tk 2,450");
  });

  await test.step("deleting it brings the price back", async () => {
    await admin.button("Delete").click();
    await admin.confirm("Delete sale");
    await expect(page.getByText("No sales yet")).toBeVisible();
    await expectShirt(/^(?!.*OFF).*Tk 2,450/);
  });
});
