import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { ownerOf } from "../../test/owner";
import { OXFORD, shopper } from "../../test/shopper";
import { test } from "./paying-test";

test.use({
  viewport: PHONE,
  ownShop: ({ providers }, use) =>
    use({ settings: { ...providers.sslcommerz.settings, RATE_LIMIT: "on" } }),
});

test("a shopper past the owner's cash limit is offered other ways, and staff stop a prank", async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/401|coupons\/check|payments\/.*\/cash/);
  const { checkout, lineOf, store, stock } = shopper(page);
  const admin = new AdminPage(page);
  const owner = await ownerOf(shop, request);
  const shirt = await lineOf("SH-201", "M");

  await test.step("the owner lowers the limit", async () => {
    await admin.signIn(owner.login, "/admin/settings?tab=safeguards");
    await expect(admin.field("Highest order total")).toHaveValue("50000");
    await admin.field("Most pieces of one size").fill("1");
    await admin.button("Save limits").click();
    await expect(page.getByText("Limits saved")).toBeVisible();
  });

  await test.step("staff cancel and block a burst", async () => {
    for (const n of [1, 2, 3]) {
      const Shipment = { NAME: "Prank", EMAIL: "a@mail.example", PHONE: `0190000000${n}` };
      const data = { TOTAL_AMOUNT: 1850, PAYMENT_METHOD: "cod", Shipment, OrderItems: [shirt] };
      await request.post("/api/Order/AddOrder", { data });
    }
    await admin.goTo("Orders");
    await expect(page.getByRole("link", { name: "Stop a prank" })).toBeVisible();
    await page.getByRole("link", { name: "Stop a prank" }).click();
    await admin.field("From").selectOption("Network 127.0.0.1 (3 orders)");
    await expect(page).toHaveURL(/from=/);
    await page.getByLabel("Select all").check();
    await expectAccessible(page);
    await admin.button("Cancel and block").click();
    await admin.confirm("Cancel and block 3 orders");
    await expect(page.getByText("3 orders cancelled, 3 phones blocked")).toBeVisible();
    expect(await stock("SH-201", "M")).toBe(shirt.sizeQuantity);
  });

  await test.step("a coupon works on a network where a stranger is guessing", async () => {
    const open = { minimum: 0, startsAt: null, endsAt: null, maxUses: null, maxUsesPerPhone: 1 };
    const offer = { kind: "fixed", amount: 100 };
    await owner.call("POST", "/coupons", { ...open, code: "EID", offer, active: true });
    const guess = (_, n) =>
      request.post("/api/v1/coupons/check", {
        data: { code: `GUESS${n}` },
        headers: { "user-agent": `disguise ${n}` },
      });
    await Promise.all(Array.from({ length: 100 }, guess));
    expect((await guess(null, 100)).status()).toBe(429);

    await store({ cart: [{ ...shirt, QUANTITY: 2 }] });
    await visit(page, "/checkout");
    await checkout.button("Click here to add").click();
    await checkout.field("Coupon code").fill("eid");
    await checkout.button("Apply coupon").click();
    await expect(checkout.main).toContainText("Coupon EID is applied.", { timeout: 30_000 });
  });

  await test.step("the refusal keeps the form, and leads to paying online", async () => {
    await checkout.fillIn();
    await checkout.placeButton.click();
    await expect(checkout.main.getByRole("listitem").filter({ hasText: OXFORD })).toContainText(
      "limited to 1 of one size",
    );
    await expect(checkout.link("Call us to order")).toHaveAttribute("href", /^tel:\+?\d+$/);
    await expectAccessible(page);
    await checkout.button("Pay online").click();
    await expect(checkout.method("SSLCommerz")).toBeChecked();
    await checkout.placeButton.click();
    await expect(checkout.payButton).toHaveText("Pay Tk 3,680.00");
    await checkout.button("Pay cash on delivery instead").click();
    await expect(checkout.main.getByRole("alert")).toContainText("limited to 1 of one size");
  });
});
