import { expect } from "@playwright/test";
import { startPathao } from "../../../platform/api/test/stand-ins/pathao";
import { expectAccessible, visit } from "../../src/checks";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { test as base } from "../../src/test";
import { ownerOf } from "../../test/owner";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async courier({}, use) {
    const courier = await startPathao();
    await use(courier);
    await courier.close();
  },
  ownShop: ({ courier }, use) => use({ settings: courier.settings }),
});

test("a courier's webhooks reach the shopper's page, and staff count what comes back", async ({
  page,
  shop,
  request,
  courier,
  errors,
}) => {
  errors.allow(/status of 401/);
  courier.serve(shop.url);
  const owner = await ownerOf(shop, request);
  const mostStocked = async () =>
    (await owner.call("GET", "/order-items?search=SH-201")).sort((a, b) => b.stock - a.stock);
  const [{ sizeId }] = await mostStocked();
  const stock = async () => (await mostStocked()).find((size) => size.sizeId === sizeId).stock;
  async function send() {
    const buyer = { name: "Nusrat Jahan", phone: "01812345678", address: "House 3, Road 7" };
    const lines = [{ sizeId, quantity: 2 }];
    const order = await owner.call("POST", "/orders", {
      ...buyer,
      cityId: 14,
      source: "phone",
      lines,
    });
    const { consignment } = courier.take({
      ...buyer,
      reference: order.number,
      toCollect: order.total * 100,
    });
    const changes = [{ action: "confirm" }, { action: "ship", courier: "Pathao", consignment }];
    for (const [version, change] of changes.entries()) {
      await owner.call("POST", `/orders/${order.id}/changes`, { version, change });
    }
    for (const stage of ["picked-up", "in-transit", "out-for-delivery"])
      await courier.move(consignment, stage);
    return { ...order, consignment };
  }
  const [refused, part] = [await send(), await send()];
  const before = await stock();

  await courier.move(refused.consignment, "coming-back");
  const collected = (part.total - part.lines[0].unitPrice) * 100;
  await courier.move(part.consignment, "partly-delivered", { collected });
  expect((await courier.sendWebhook(courier.webhooks[0], {})).status).toBe(401);
  expect(await stock()).toBe(before);

  await visit(page, `/order-tracking?trackingId=${refused.trackingId}`);
  const main = page.getByRole("main");
  await expect(main.getByRole("heading", { name: "Not delivered" })).toBeVisible();
  await expect(main.getByRole("list", { name: "Parcel Updates" })).toContainText("Picked up");
  await expect(main).not.toContainText(/Shipped|Left to pay|refused it/);
  await expectAccessible(page);
  await visit(page, `/bn/order-tracking?trackingId=${refused.trackingId}`);
  await expect(main.getByRole("heading", { name: "ডেলিভারি হয়নি" })).toBeVisible();

  const admin = new AdminOrdersPage(page);
  await admin.signIn(owner.login);
  await page.getByRole("link", { name: "2 parcels coming back" }).click();
  await expect(admin.heading("Coming back")).toBeVisible();
  await expectAccessible(page);
  await admin.button("Count", admin.panel(`Parcel ${refused.number}`)).click();
  await admin.confirm("Save");
  await expect(admin.panel(`Parcel ${refused.number}`)).toBeHidden();

  await page.getByRole("link", { name: "Open the order" }).click();
  await expect(admin.panel("Courier's news")).toContainText("Delivered in part");
  await admin.button("Count").click();
  await admin.dialog.getByRole("button", { name: /more|increase/i }).click();
  await admin.confirm("Save");
  await expect(admin.button("Count")).toBeHidden();
  expect(await stock()).toBe(before + 3);
  expect(await owner.call("GET", `/orders/${part.id}`)).toMatchObject({
    withCourier: collected / 100,
    amountDue: 0,
    attention: null,
  });
});
