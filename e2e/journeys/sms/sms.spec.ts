import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { BUYER } from "../../src/pages/cart-checkout";
import { ADD_ORDER, shopper } from "../../test/shopper";
import { codeStep, inBangla, test } from "./texting-test";

test.use({ viewport: PHONE });

test("the owner asks for codes, and a shopper's survives a reload and lost replies", async ({
  page,
  gateway,
  owner,
  errors,
}) => {
  errors.allow(/401|AddOrder/);
  const { checkout, openWithShirt } = shopper(page);
  const admin = new AdminOrdersPage(page);
  const step = codeStep(page);
  const loseNextReply = () =>
    page.route(ADD_ORDER, (route) => route.fetch().then(() => route.abort()), { times: 1 });

  await test.step("the owner words a text and sees its cost", async () => {
    await admin.signIn(owner.login, "/admin/sms/settings");
    const placed = admin.panel("Order placed");
    await placed.getByRole("checkbox").check();
    await admin.field("English", placed).fill("Thanks, {nme}!");
    await admin.button("Save").click();
    await expect(placed).toContainText("This text cannot use {nme}");
    await admin.field("English", placed).fill("Thanks, {name}! {payment}");
    await expect(placed).toContainText("Thanks, Nusrat! Pay Tk 1,280 on delivery.");
    await expect(placed).toContainText("1 paid part · 41 of 160 characters");
    await page.getByRole("radio", { name: "For a new or risky phone" }).check();
    await expectAccessible(page);
    await admin.button("Save").click();
    await expect(page.getByText("SMS settings saved")).toBeVisible();
  });

  await test.step("a mistyped number is changed, and a lost reply sends no second code", async () => {
    await openWithShirt("/checkout");
    await checkout.fillIn({ ...BUYER, phone: "01712345670" });
    await checkout.placeButton.click();
    await expect(step.dialog).toContainText("01712345670");
    await step.button("Change number").click();
    await expect(checkout.field("Phone No.")).toBeFocused();
    await checkout.field("Phone No.").fill(BUYER.phone);
    await loseNextReply();
    await checkout.placeButton.click();
    await expect.poll(() => gateway.to(BUYER.phone)).toHaveLength(1);
    await checkout.placeButton.click();
    await expect(step.input).toBeFocused();
    await expectAccessible(page);
  });

  await test.step("after a reload, the code in Bengali digits places the order by itself", async () => {
    const code = gateway.codeFor(BUYER.phone);
    await page.reload();
    await step.input.fill(code === "000000" ? "111111" : "000000");
    await expect(step.dialog).toContainText("That is not the code");
    await loseNextReply();
    await page.keyboard.insertText(inBangla(code));
    await expect(page).toHaveURL(/order-success/);
    await expect
      .poll(() => gateway.to(BUYER.phone))
      .toEqual([expect.stringContaining(code), "Thanks, Test! Pay Tk 1,930 on delivery."]);
    await openWithShirt("/checkout");
    await checkout.fillIn();
    await expect(step.dialog).toBeHidden();
  });

  await test.step("with an empty balance the order is taken, and staff see why", async () => {
    gateway.account.refuses = "balance";
    await checkout.placeButton.click();
    await expect(page).toHaveURL(/order-success/);
    await page.goto("/admin");
    await expect(page.getByText("says that your balance is empty")).toBeVisible();
    await admin.goTo("Orders");
    await expect(admin.row("1002")).toContainText("Unverified");
    await expect(admin.row("1001")).not.toContainText("Unverified");
    await admin.open("1002");
    await expect(admin.panel("SMS")).toContainText("the shop could not send a code");
  });

  await test.step("a test that goes through ends the warning", async () => {
    await admin.goTo("SMS");
    await expect(admin.row("1002")).toContainText("your balance is empty");
    await expectAccessible(page);
    gateway.account.refuses = undefined;
    await admin.button("Send a test").click();
    await admin.field("Phone").fill("01812345678");
    await admin.confirm("Send");
    await expect(admin.row("01812345678")).toContainText("Sent");
    await expect(page.getByText("SMS is not getting out")).toBeHidden();
  });
});
