import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { addLogin } from "../../src/pages/admin";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { test } from "../../src/test";

test.use({ ownShop: {}, viewport: PHONE });

test("of two parcels, one is refused and one half taken", { tag: "@mf-admin" }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const desk = new AdminOrdersPage(page);
  const post = (path: string, data: object) =>
    page.request.post(`/api/v1/admin/${path}`, { data, headers: { "x-poshak-admin": "1" } });

  await test.step("they ship together, and an unconfirmed third is named", async () => {
    await desk.signIn(await addLogin(shop));
    const found = await page.request.get("/api/v1/admin/order-items?search=SH-201");
    const lines = [{ sizeId: (await found.json())[0].sizeId, quantity: 2 }];
    const order = { source: "messenger", name: "Page Follower", phone: "01812345678", lines };
    for (const address of ["Road 1", "Road 2", "Road 3"]) {
      await post("orders", { ...order, address, cityId: 1 });
    }
    const advance = { action: "advance", method: "bKash", amount: 500 };
    await post("orders/1/changes", { version: 0, change: advance });
    await post("orders/1/changes", { version: 1, change: { action: "confirm" } });
    await post("orders/2/changes", { version: 0, change: { action: "confirm" } });

    await desk.goTo("Orders");
    await page.getByLabel("Select all").check();
    await desk.button("Ship").click();
    await desk.fill({ Courier: "Steadfast" });
    await desk.button("Ship", desk.dialog).click();
    await expect(page.getByText("An order that is Pending cannot be shipped.")).toBeVisible();
    await expectAccessible(page);
    await desk.confirm("Close");
  });

  await test.step("the refused one keeps its delivery charge, and the rest is refunded", async () => {
    await desk.open("1001");
    await desk.button("Parcel refused").click();
    await desk.confirm("Save");
    await expect(desk.amount("Refund due")).toHaveText("Tk 370.00");
    await desk.button("Record a refund").click();
    await desk.confirm("Record");
    await desk.fill({ "Note for staff": "Was out of town" });
    await desk.button("Add note").click();
    await expect(desk.panel("History")).toContainText("Note: Was out of town");
    await expect(desk.panel("Payment")).toContainText("Refunded");
  });

  await test.step("the other loses a damaged piece and Tk 80, and is paid", async () => {
    await desk.panel("Customer").getByRole("link", { name: "1002" }).click();
    await expect(desk.panel("Customer")).toContainText("1 refused");
    await desk.button("Partial delivery").click();
    await desk.button("Save").click();
    await expect(desk.dialog.getByRole("alert")).toHaveText("Choose what came back.");
    await desk.button("One more").click();
    await desk.field("Damaged: write off").check();
    await desk.confirm("Save");
    await expect(desk.panel("Items")).toContainText("1 written off");
    await desk.button("Adjust charges").click();
    await desk.fill({ Discount: "80" });
    await desk.confirm("Save");
    await expectAccessible(page);

    await desk.goTo("Orders");
    await page.getByLabel("Select order 1002").check();
    await desk.button("Record the cash").click();
    await expect(desk.dialog).toContainText("Record Tk 1,900?");
    await desk.confirm("Record");
    await expect(desk.row("1002")).toContainText("Completed");
    await expectAccessible(page);
  });
});
