import { expect } from "@playwright/test";
import { startSmtp } from "../../../platform/api/test/stand-ins/smtp";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { addLogin } from "../../src/pages/admin";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { BUYER } from "../../src/pages/cart-checkout";
import { test as base } from "../../src/test";
import { PURCHASE_TAGS, shopper } from "../../test/shopper";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async smtp({}, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  ownShop: ({ smtp }, use) => use({ settings: smtp.settings }),
});

test.use({ viewport: PHONE });

async function nthMail(smtp, address: string, nth: number) {
  await expect.poll(() => smtp.to(address).length).toBe(nth);
  return smtp.to(address)[nth - 1];
}

test("an order with the owner's coupon has one total on screen, in the mail and on the invoice", {
  tag: [...PURCHASE_TAGS, "@mf-admin"],
}, async ({ page, shop, smtp, errors }) => {
  // The trace recorder tries to run in the mail's frame, which allows no script.
  errors.allow(/status of 401/, /Blocked script execution in 'about:srcdoc'/);
  const total = "Tk 1,653.00";
  const desk = new AdminOrdersPage(page);
  const { checkout, orders, openWithShirt } = shopper(page);
  const owner = await addLogin(shop);

  await test.step("the owner adds a coupon, and corrects it", async () => {
    await desk.signIn(owner, "/admin/coupons");
    await desk.button("Add coupon").click();
    await desk.fill({ Code: "eid15", "Percent off": "150", "Uses in all": "1" });
    await desk.button("Save coupon").click();
    await expect(desk.dialog).toContainText("Enter a whole number from 1 to 100");
    await expectAccessible(page);
    await desk.field("Gives").selectOption("A fixed amount off");
    await desk.fill({ "Amount off": "150", "Minimum before delivery": "1,000" });
    await desk.confirm("Save coupon");
    await expect(desk.row("EID15")).toContainText("Tk 150 off, from Tk 1,000, 1 per phone");

    await desk.button("Edit").click();
    await desk.field("Gives").selectOption("A percentage off");
    await desk.fill({ "Percent off": "15%" });
    await desk.confirm("Save coupon");
    await expect(desk.row("EID15")).toContainText("15% off, from Tk 1,000, 1 per phone");
  });

  await test.step("a shopper uses it, and follows the mail to the tracking page", async () => {
    await openWithShirt("/checkout");
    await checkout.button("Click here to add").click();
    await checkout.field("Coupon code").fill("eid15");
    await checkout.button("Apply coupon").click();
    await checkout.fillIn();
    await expect(checkout.amount("Total")).toHaveText(total);
    await checkout.placeButton.click();
    const trackingId = await orders.confirmedId();

    const { text } = await nthMail(smtp, BUYER.email, 1);
    expect(text).toContain(
      `Discount (EID15): −Tk 277.00\nDelivery Charge: Tk 80.00\nTotal: ${total}`,
    );
    await visit(page, /http\S+order-tracking\S+/.exec(text)![0]);
    await expect(orders.main).toContainText(trackingId);
    await expect(orders.main).toContainText(total);
  });

  await test.step("the owner's mail leads to the order and its invoice", async () => {
    const { text } = await nthMail(smtp, owner.email, 1);
    await page.goto(/http\S+admin\S+/.exec(text)![0]);
    await page.getByRole("link", { name: "Invoice" }).click();
    await expect(desk.amount("Total", page.getByRole("article"))).toHaveText(total);
    await page.goto("/admin/coupons");
    await expect(desk.row("EID15")).toContainText("Used up1 of 1Tk 277");
    await expectAccessible(page);
  });

  await test.step("staff read the shopper's mail, and send it again", async () => {
    await desk.goTo("Mail");
    await expect(desk.row(BUYER.email)).toContainText("Sent");
    await expectAccessible(page);
    await desk.row(BUYER.email).getByRole("link").click();
    const mail = page.frameLocator("iframe");
    await expect(mail.getByRole("heading")).toHaveText("Thank you for your order");
    await expect(mail.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await desk.button("Send again").click();
    expect((await nthMail(smtp, BUYER.email, 2)).text).toContain(total);
  });
});

test("a reader subscribes in Bangla, confirms from the mail, and leaves", {
  tag: ["@mf-content", "@mf-admin"],
}, async ({ page, shop, smtp, request, errors }) => {
  errors.allow(/status of (401|404)/);
  const desk = new AdminOrdersPage(page);
  const reader = "reader@mail.example";
  const data = { stremail: reader, locale: "bn" };
  await request.post("/api/Subscription/AddSubscription", { data });
  const { text } = await nthMail(smtp, reader, 1);
  const [confirm, unsubscribe] = text.match(/http\S+newsletter\S+/g);
  const expectState = async (state: string) => {
    await page.goto("/admin/subscribers");
    await expect(desk.row(reader).getByText(state, { exact: true })).toBeVisible();
  };

  await visit(page, confirm);
  await expectAccessible(page);
  await desk.signIn(await addLogin(shop));
  await expectState("Unconfirmed");

  await page.goto(confirm);
  await desk.button("নিশ্চিত করুন").click();
  await expect(desk.heading("সাবস্ক্রিপশন চালু হয়েছে")).toBeVisible();
  await expectState("Confirmed");
  await expectAccessible(page);
  expect(await desk.download("Export all")).toContain(unsubscribe);

  await visit(page, unsubscribe.replace("/bn/", "/").slice(0, -1));
  await desk.button("Unsubscribe").click();
  await expect(desk.heading("This link does not work")).toBeVisible();
  await visit(page, unsubscribe);
  await desk.button("আনসাবস্ক্রাইব করুন").click();
  await expect(desk.heading("সাবস্ক্রিপশন বন্ধ হয়েছে")).toBeVisible();
  await expectState("Unsubscribed");
});
