import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { BUYER } from "../../src/pages/cart-checkout";
import { ADD_ORDER, OXFORD_PATH, shopper } from "../../test/shopper";
import { orderWith } from "../payments/paying-test";
import { codeStep, test } from "../sms/texting-test";

test.skip(!process.env.LONG, "Part of the long check");
test.use({ viewport: PHONE });

const proofs = async (owner) =>
  (await owner.call("GET", "/orders")).orders.map(({ phoneProof }) => phoneProof);

test("switching an online order to cash takes a code", async ({ page, gateway, owner, errors }) => {
  errors.allow(/payments\/.*\/cash/);
  const step = codeStep(page);
  await owner.choose({ askForCode: "always" });
  await orderWith(page, "SSLCommerz");
  await page.getByRole("button", { name: /cash|on delivery/i }).click();
  await expect(step.input).toBeFocused();
  await page.reload();
  await step.input.fill(gateway.codeFor(BUYER.phone));
  await expect(page).toHaveURL(/order-success/);
  expect(await proofs(owner)).toEqual(["code"]);
  expect(gateway.sent).toHaveLength(1);
});

test("Buy Now in Bangla takes a code, through Back, an outage and spent tries", async ({
  page,
  gateway,
  owner,
  errors,
}) => {
  errors.allow(/AddOrder/);
  const { checkout } = shopper(page);
  const step = codeStep(page);
  await owner.choose({ askForCode: "always" });
  await visit(page, OXFORD_PATH);
  await page.getByRole("radio", { name: "M", exact: true }).check();
  await checkout.button("Buy Now").click();
  await checkout.fillIn();
  const { pathname, search } = new URL(page.url());
  await visit(page, `/bn${pathname}${search}`);
  const place = page.locator('main form:has([name="phone"]) [type="submit"]');
  await place.click();
  await expect(step.dialog).toContainText("০১৭১২৩৪৫৬৭৮");
  await page.goBack();
  await expect(step.dialog).toBeHidden();
  await place.click();

  await page.route(ADD_ORDER, (route) => route.abort(), { times: 1 });
  await step.input.fill(gateway.codeFor(BUYER.phone));
  await expect(step.dialog).toContainText("সংযোগ পাওয়া যায়নি");
  const wrong = [..."012345"].map((digit) => digit.repeat(6));
  for (const code of wrong.filter((one) => one !== gateway.codeFor(BUYER.phone)).slice(0, 5)) {
    await Promise.all([page.waitForResponse(ADD_ORDER), step.input.fill(code)]);
    await expect(step.input).toHaveAttribute("aria-invalid", "true");
  }
  await step.button("নতুন কোড পাঠান").click();
  await expect(step.dialog).toContainText("নতুন কোড পাঠিয়েছি");
  await step.input.fill(gateway.codeFor(BUYER.phone));
  await expect(page).toHaveURL(/bn\/order-success/);
  expect(gateway.to(BUYER.phone)).toEqual(Array(2).fill(expect.stringContaining("আপনার কোড")));
  expect(await proofs(owner)).toEqual(["code"]);
});

test("a shopper who has sent money and gets no code can still order", async ({
  page,
  gateway,
  owner,
}) => {
  const { checkout, openWithShirt } = shopper(page);
  const step = codeStep(page);
  const numbers = { bKash: "01911111111", Nagad: "", Rocket: "" };
  await owner.call("PUT", "/send-money", { numbers, advance: "always", cityIds: [] });
  await owner.choose({ askForCode: "always" });
  await page.clock.install();
  await openWithShirt("/checkout");
  await checkout.fillIn();
  await page.locator('[name="transactionId"]').fill("8N7A6B5C4D");
  await checkout.placeButton.click();
  await expect(step.dialog).toContainText("Do not send the money again");
  await page.clock.fastForward("01:01");
  await step.button("Order without the code").click();
  await expect(page).toHaveURL(/order-success/);
  expect(await proofs(owner)).toEqual(["skipped"]);
  expect(gateway.sent).toHaveLength(1);
});

test("a text that a crash cut off is marked unknown, and not sent again", async ({
  page,
  shop,
  gateway,
  owner,
  errors,
}) => {
  // The shop gives another instance two minutes to finish what it began.
  test.setTimeout(240_000);
  errors.allow(/401/);
  const { checkout, openWithShirt } = shopper(page);
  const sends = { placed: true, confirmed: false, shipped: false, "back-in-stock": false };
  await owner.choose({ sends });
  await openWithShirt("/checkout");
  await checkout.fillIn();
  gateway.fault = "hang";
  await checkout.placeButton.click();
  await expect(page).toHaveURL(/order-success/);
  await page.goto("about:blank");
  await expect.poll(() => gateway.received).toHaveLength(1);
  await shop.stop("SIGKILL");
  gateway.fault = undefined;
  await shop.start();

  const admin = new AdminOrdersPage(page);
  await admin.signIn(owner.login, "/admin/orders/1");
  await expect(admin.panel("SMS")).toContainText("It may have arrived", { timeout: 150_000 });
  expect(gateway.received).toHaveLength(1);
});
