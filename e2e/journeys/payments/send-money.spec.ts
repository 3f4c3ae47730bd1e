import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { ADD_ORDER, shopper } from "../../test/shopper";

test.use({ viewport: PHONE, ownShop: {} });

test("a shopper sends money from another app, mistypes the id and corrects it, and staff confirm it", async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/401|AddOrder|ERR_FAILED/);
  const { checkout, orders, openWithShirt } = shopper(page);
  const desk = await page.context().newPage();
  const admin = new AdminPage(desk);
  const { login } = await ownerOf(shop, request);

  await test.step("the owner sets two numbers", async () => {
    await admin.signIn(login, "/admin/settings?tab=send-money");
    await admin.field("bKash number").fill("০১৯১১ ১১১১১১");
    await admin.field("Nagad number").fill("01922222222");
    await admin.field("Ask for the delivery charge in advance").selectOption("In some districts");
    await desk.getByLabel("Sylhet").check();
    await admin.button("Save").click();
    await expect(desk.getByText("Send Money saved")).toBeVisible();
  });

  await test.step("the form outlives the trip to the wallet, and the order a lost reply", async () => {
    await openWithShirt("/checkout");
    await checkout.fillIn();
    await checkout.main.getByRole("radio", { name: /^Send Money/ }).check();
    await checkout.main.getByRole("radio", { name: "Nagad", exact: true }).check();
    await checkout.placeButton.click();
    await expect(checkout.field("Transaction ID")).toBeFocused();
    await checkout.field("Transaction ID").fill("71ab 3cde");
    await page.reload();
    await untilLive(page);
    const steps = page.getByRole("region", { name: "Send the money, then place your order" });
    await expect(steps).toContainText(/01922222222.*Tk 1,930/);
    await expect(checkout.field("Transaction ID")).toHaveValue("71ab 3cde");
    await expectAccessible(page);

    await page.route(ADD_ORDER, (route) => route.fetch().then(() => route.abort()));
    await checkout.terms.check();
    await checkout.placeButton.click();
    await orders.confirmedId();
    await expect(checkout.main).toContainText("We are checking the Tk 1,930 that you sent.");
    expect(await page.evaluate(() => localStorage.getItem("personal:send-money"))).toBeNull();
  });

  await test.step("staff find no such id, and the shopper gives the right one", async () => {
    await admin.goTo("Dashboard");
    await desk.getByRole("link", { name: "1 payment to check" }).click();
    await expect(admin.panel("Tk 1,930 by Nagad")).toContainText("71AB3CDE");
    await admin.button("Not found").click();
    await admin.confirm("Reject");

    const tracking = `/order-tracking?trackingId=${await orders.confirmedId()}`;
    const stored = await page.evaluate(() => localStorage.getItem("personal:orders") ?? "");
    await page.evaluate(() => localStorage.removeItem("personal:orders"));
    await visit(page, tracking);
    await expect(checkout.main).toContainText("we need to know that this order is yours");
    await expect(checkout.field("Transaction ID")).toBeHidden();

    await page.evaluate((kept) => localStorage.setItem("personal:orders", kept), stored);
    await visit(page, tracking);
    await checkout.field("Transaction ID").fill("71AB3CDF");
    await checkout.button("Check this ID").click();
    await expect(checkout.main).toContainText("Being checked");
  });

  await test.step("less arrived, so the rest is collected at the door", async () => {
    await visit(desk, "/admin/orders/1");
    await expect(admin.panel("Tk 1,930 by Nagad")).toContainText("71AB3CDF");
    await expect(admin.button("Confirm")).toBeHidden();
    await admin.button("It arrived").click();
    await admin.field("Amount received").fill("1900");
    await expect(admin.dialog).toContainText("Tk 30 will be left to collect.");
    await admin.confirm("Confirm");
    await expect(admin.button("Confirm")).toBeVisible();
    await page.reload();
    await expect(checkout.main).toContainText(/received the Tk 1,900.*Left to payTk 30/);
  });
});
