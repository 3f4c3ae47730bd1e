import { expect } from "@playwright/test";
import { AdminOrdersPage } from "@poshak/e2e/pages/admin-orders";
import { expectAccessible } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";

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
    await desk.fill({
      Courier: "Steadfast",
      "Consignment of 1001, Page Follower": "SF-1",
      "Consignment of 1002, Page Follower": "SF-2",
    });
    await desk.button("Ship", desk.dialog).click();
    await expect(page.getByText("An order that is Pending cannot be shipped.")).toBeVisible();
    await expectAccessible(page);
    await desk.confirm("Close");
  });

  await test.step("the refused one keeps its delivery charge, and the rest is refunded", async () => {
    await desk.open("1001");
    await expect(desk.panel("Delivery")).toContainText("SF-1");
    await desk.button("Parcel refused").click();
    await desk.field("Damaged: write off").check();
    await expect(desk.dialog).toContainText("1 written off, 1 back in stock");
    await desk.confirm("Save");
    await expect(desk.amount("Refund due")).toHaveText("Tk 370.00");
    await expect(desk.panel("Items")).toContainText("1 restocked1 written off");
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
    await expect(desk.panel("Delivery")).toContainText("SF-2");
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

  await test.step("the cash was recorded too early, and the owner reverses it", async () => {
    await desk.open("1002");
    await desk.button("Correct").click();
    await desk.button("Reverse Courier paid you, Tk 1,900").click();
    await desk.fill({ Reason: "Not in this payout" });
    await desk.confirm("Reverse");
    await expect(desk.amount("Courier holds", desk.panel("Payment"))).toHaveText("Tk 1,900");
    await expect(desk.panel("Payment")).toContainText("Not in this payout");
    await desk.expectStatus("Delivered");
    await expectAccessible(page);
  });

  await test.step("the partial delivery was a slip too, and all of it is undone", async () => {
    await desk.button("Reverse Discount, −Tk 80").click();
    await desk.fill({ Reason: "Another order's" });
    await desk.confirm("Reverse");
    await page.getByRole("button", { name: /^Reverse Came back damaged/ }).click();
    await expect(desk.dialog).toContainText("Customer paid the courier");
    await desk.fill({ Reason: "Another order's" });
    await desk.confirm("Reverse");
    await desk.expectStatus("Shipped");
  });

  await test.step("a double tap on Unblock frees one phone at most", async () => {
    for (const phone of ["01911111111", "01922222222"]) await post("blocked-phones", { phone });
    await desk.goTo("Orders");
    await page.getByRole("link", { name: "Blocked phones" }).click();
    await desk.button("Unblock", desk.row("01922222222")).click();
    await desk.button("Unblock phone", desk.dialog).dblclick();
    await expect(desk.row("01922222222")).toBeHidden();
    await expect(desk.row("01911111111")).toBeVisible();
  });
});
