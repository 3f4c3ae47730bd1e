import { expect } from "@playwright/test";
import { startSmsGateway } from "../../../platform/api/test/stand-ins/sms";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { test as base } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { shopper } from "../../test/shopper";

const BUYER = { name: "Page Follower", phone: "01812345678", address: "Road 1", cityId: 1 };
const DELIVERY = [
  { action: "confirm" },
  { action: "ship", courier: "Pathao" },
  { action: "deliver" },
];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async gateway({}, use) {
    const gateway = await startSmsGateway();
    await use(gateway);
    await gateway.close();
  },
  ownShop: ({ gateway }, use) => use({ settings: gateway.settings }),
});
test.use({ viewport: PHONE });

test("shoppers cancel and exchange from the tracking page, and staff see to both", {
  tag: ["@mf-orders", "@mf-cart-checkout", "@mf-admin"],
}, async ({ page, shop, gateway, faults, errors }) => {
  const owner = await ownerOf(shop, page.request);
  const { checkout, orders, openWithShirt } = shopper(page);
  const admin = new AdminOrdersPage(page);
  const { dialog } = admin;
  const card = admin.panel("Cancel or exchange");

  await test.step("the browser that ordered cancels, though the reply is lost", async () => {
    await openWithShirt("/checkout");
    await checkout.fillIn();
    await checkout.placeButton.click();
    const trackingId = await orders.confirmedId();
    const release = await faults.delay("shell");
    await page.goto(`/order-tracking?trackingId=${trackingId}`, { waitUntil: "domcontentloaded" });
    await admin.button("Cancel this order").click();
    release();
    await dialog.getByLabel("Why are you cancelling?").fill("Ordered by mistake");
    const mend = await faults.dropReply("order-requests/cancel");
    await admin.button("Yes, cancel it").click();
    await expect(dialog.getByRole("alert")).toContainText("cannot tell whether");
    await expectAccessible(page);
    await mend();
    await admin.confirm("Yes, cancel it");
    await expect(page.locator(":focus")).toContainText(/^This order was cancelled/);
  });

  const sizes = await owner.call("GET", "/order-items?search=SH-201");
  const [bought, wanted] = sizes.filter((size: any) => size.stock >= 2);
  const lines = [{ sizeId: bought.sizeId, quantity: 2 }];
  const order = await owner.call("POST", "/orders", { ...BUYER, source: "messenger", lines });
  for (const [version, change] of DELIVERY.entries()) {
    await owner.call("POST", `/orders/${order.id}/changes`, { version, change });
  }
  const tracking = `/order-tracking?trackingId=${order.trackingId}`;
  const { privateUrl } = await owner.call("GET", `/orders/${order.id}/requests`);

  await test.step("another buyer proves an order with a code, and asks for an exchange", async () => {
    await visit(page, tracking);
    await admin.button("Ask for an exchange").click();
    await admin.button("Send me a code by SMS").click();
    errors.allow(/order-requests\/proof/);
    await expect(dialog.getByRole("status")).toContainText("We have sent a code");
    const code = gateway.codeFor(BUYER.phone);
    await dialog.getByLabel("Code from the SMS").fill(code === "000000" ? "111111" : "000000");
    await admin.button("Continue").click();
    await expect(dialog).toContainText("That code is not right");
    const inBangla = code.replace(/\d/g, (digit) => `${"০১২৩৪৫৬৭৮৯"[digit]} `);
    await dialog.getByLabel("Code from the SMS").fill(inBangla);
    await admin.button("Continue").click();
    await expect(dialog.locator(":focus")).toContainText("Exchange for");

    await admin.button("Send request").click();
    await expect(dialog.getByLabel("Exchange for")).toBeFocused();
    await dialog.getByLabel("Exchange for").selectOption(`${wanted.sizeId}`);
    await dialog.getByLabel("Reason").selectOption("Too small");
    await expectAccessible(page);
    await admin.confirm("Send request");
    await expect(card.getByRole("status")).toHaveText("Asked");
  });

  await test.step("staff find both in the queue, and accept in the filled dialog", async () => {
    await page.goto("/admin");
    await page.getByRole("link", { name: "2 requests from customers" }).click();
    await expect(page.getByText("Ordered by mistake")).toBeVisible();
    await expectAccessible(page);
    await admin.button("Mark done").click();
    await expect(page.getByText("Ordered by mistake")).toBeHidden();
    await page.getByRole("link", { name: "Open to accept" }).click();
    await admin.button("Accept").click();
    await expect(dialog).toContainText(`Call ${BUYER.phone}`);
    await admin.confirm("Save");
    await expect(admin.panel("Request for an exchange")).toContainText("Accepted");
    expect((await owner.call("GET", `/orders/${order.id}`)).lines).toMatchObject([
      { sizeId: bought.sizeId, returned: 1 },
      { sizeId: wanted.sizeId, quantity: 1, exchange: 1 },
    ]);
  });

  await test.step("the private link shows the answer, and its key goes into no address", async () => {
    await visit(page, tracking);
    await admin.button("Forget all").click();
    await expect(admin.button("See the request")).toBeVisible();
    await visit(page, "/about-us");

    const seen: string[] = [];
    page.on("request", (request) => seen.push(request.url(), request.headers().referer ?? ""));
    await visit(page, privateUrl.replace("/order-tracking", "/bn/order-tracking"));
    await expect(admin.panel("বাতিল বা বদল").getByRole("status")).toHaveText("গৃহীত");
    await expect(page).toHaveURL(`/bn${tracking}`);
    await visit(page, tracking);
    await expect(card.getByRole("status")).toHaveText("Accepted");
    expect(seen.join()).not.toContain(privateUrl.split("=").pop());
  });
});
