import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { addLogin } from "../../src/pages/admin";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { test } from "../../src/test";

const headers = { "x-poshak-admin": "1" };
const colours = [{ name: "Navy", sizes: [{ name: "M", price: 1200, stock: 5 }] }];
const STATEMENT = `RedX statement
Tracking ID,Taken,Delivery Charge,COD Charge
RX-1,"1,280",-60,-12.80
RX-2,১০০০,-60,-10
RX-33,1280,-60,-12.80
Total,3560,-180,-35.60`;

test.use({ ownShop: { empty: true }, viewport: PHONE });

test("an owner checks a courier's statement, and it reaches the ledger once", {
  tag: "@mf-admin",
}, async ({ page, shop, errors }) => {
  errors.allow(/401.*\/api\/v1\/admin\//, /ERR_FAILED/);
  const admin = new AdminOrdersPage(page);
  const post = async (path: string, data: object) =>
    (await page.request.post(`/api/v1/admin/${path}`, { headers, data })).json();
  await admin.signIn(await addLogin(shop));
  const shirt = await post("products", { name: "Shirt", menu: "MEN", category: "Shirts", colours });
  const lines = [{ sizeId: shirt.colours[0].sizes[0].id, quantity: 1 }];
  const to = { name: "Rina", phone: "01812345678", address: "House 3, Road 7", cityId: 1 };
  for (const consignment of ["RX-1", "RX-2", "RX-3"]) {
    let order = await post("orders", { ...to, source: "phone", lines, deliveryCharge: 80 });
    const ship = { action: "ship", courier: "RedX", consignment };
    for (const change of [{ action: "confirm" }, ship, { action: "deliver" }]) {
      order = await post(`orders/${order.id}/changes`, { version: order.version, change });
    }
  }
  await page.reload();
  const holdings = admin.panel("Couriers hold");
  await expect(admin.amount("RedX, 3 parcels", holdings)).toHaveText("Tk 3,840.00");

  await holdings.getByRole("link", { name: "Payouts" }).click();
  await page.getByRole("link", { name: "Load a statement" }).click();
  await admin.field("Courier").fill("RedX");
  const file = { name: "march.csv", mimeType: "text/csv", buffer: Buffer.from(STATEMENT) };
  await admin.field("CSV or Excel file").setInputFiles(file);
  await admin.field("Collected").selectOption("Taken");
  await expect(admin.panel("Columns")).toContainText("1,280 · ১০০০ · 1280");
  await admin.button("Load and match").click();
  await page.getByRole("link", { name: "Check it" }).click();
  await expect(admin.row("RX-2")).toContainText("Tk 280 short");
  await expectAccessible(page);

  await admin.button("Tie to a parcel").click();
  await admin.field("Order number").fill("1003");
  await admin.confirm("Save");
  await page.route("**/accept", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await admin.button("Accept").click();
  await admin.confirm("Accept");
  await expect(page.getByText("accepted by owner@shop.example")).toBeVisible();

  await admin.goTo("Payouts");
  await page.getByRole("link", { name: "Short" }).click();
  await admin.button("Give up").click();
  await admin.confirm("Give up");
  await expect(page.getByText("No parcel was paid short")).toBeVisible();
  await page.goto("/admin/orders/3");
  await admin.expectStatus("Completed");
  await expect(admin.amount("After fees", admin.panel("Payment"))).toHaveText("Tk 1,207.20");
});
