import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

const FILE = `First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1,Default Address City,Phone,Tags
রিনা,আক্তার,rina@mail.example,yes,"House 9, Road 2, Dhanmondi",Dhaka,'+8801712345678,vip
Sam,Hill,,no,1 Main St,Houston,'+17135551234,`;

test.use({ ownShop: {}, viewport: { width: 360, height: 740 } });

test("an owner imports a customer, takes her order, and later erases her", {
  tag: ["@mf-admin"],
}, async ({ page, shop, errors }) => {
  const admin = new AdminPage(page);
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  errors.allow(/status of 401/);
  await admin.signIn(await addLogin(shop), "/admin/customers");

  await test.step("the file is previewed, and then imported", async () => {
    await link("Import").click();
    const file = { name: "customers.csv", mimeType: "text/csv", buffer: Buffer.from(FILE) };
    await page.getByLabel("Customer file").setInputFiles(file);
    await expect(admin.panel("Warnings")).toContainText("not a Bangladeshi mobile number");
    const download = page.waitForEvent("download");
    await admin.button("Download warnings").click();
    expect(await (await download).failure()).toBeNull();
    await admin.button("Import").click();
    await link("See customers").click();
  });

  await test.step("she is found, noted and given an order", async () => {
    await page.getByRole("searchbox").fill("৫৬৭৮");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/q=/);
    await link("রিনা আক্তার").click();
    await admin.field("Note for staff").fill("Call after 5");
    await admin.button("Add note").click();
    await expect(admin.panel("Notes")).toContainText("owner@shop.example");
    await expect(admin.field("Note for staff")).toBeEmpty();
    await link("New order").click();
    await expect(admin.field("Phone")).toHaveValue("01712345678");
    await admin.field("Add an item").fill("oxford");
    await admin
      .panel("Items")
      .getByRole("button", { name: /left/, disabled: false })
      .first()
      .click();
    await admin.button("Create order").click();
    await link("রিনা আক্তার").click();
    await expect(admin.panel("Erase")).toContainText("Parcel 1001 has yet to be sent.");
    await admin.button("Block").click();
    await admin.confirm("Block phone");
    await expect(admin.panel("Record")).toContainText("Blocked on");
    await expectAccessible(page);
  });

  await test.step("once nothing is open, she is erased and her order stays", async () => {
    await link("1001").click();
    await admin.button("Cancel order").click();
    await admin.confirm("Cancel the order");
    await link("রিনা আক্তার").click();
    await admin.button("Erase customer").click();
    await admin.field("Type 01712345678 to confirm").fill("01712-345678");
    await admin.button("Erase for good").click();
    await expect(page.getByText("No customers yet")).toBeVisible();
    await page.goto("/admin/orders/1");
    await expect(admin.panel("Customer")).toContainText("Their details were erased.");
    await expect(page.getByRole("main")).not.toContainText(/রিনা|01712345678|Dhanmondi/);
    await link("Invoice").click();
    await expect(page.getByText("Erased customer")).toBeVisible();
  });
});
