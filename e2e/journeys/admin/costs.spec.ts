import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { addLogin } from "../../src/pages/admin";
import { AdminOrdersPage } from "../../src/pages/admin-orders";
import { test } from "../../src/test";

const API = "/api/v1/admin";
const headers = { "x-poshak-admin": "1" };
const sizes = ["M", "L"].map((name) => ({ name, price: 1200, stock: 5 }));
const SHIRT = {
  name: "Shirt",
  menu: "MEN",
  category: "Shirts",
  colours: [{ name: "Navy", sizes }],
};

test.use({ ownShop: { empty: true }, viewport: PHONE });

test("an owner enters what goods and adverts cost, and staff's work keeps it unseen", {
  tag: "@mf-admin",
}, async ({ page, shop, errors }) => {
  errors.allow(/401.*\/api\/v1\/admin\//, /status of 409/);
  const admin = new AdminOrdersPage(page);
  const owner = await addLogin(shop);
  const staff = await addLogin(shop, "staff@shop.example", "staff");
  const post = async (path: string, data: object) =>
    (await page.request.post(`${API}/${path}`, { headers, data })).json();
  const costs = async () => {
    const rows = (await shop.poshak(["export", "products"])).stdout.trim().split(/\r?\n/);
    return rows.slice(1).map((row) => row.split(",").at(-1));
  };

  await admin.signIn(owner, "/admin/products");
  const shirt = await post("products", SHIRT);
  const lines = [{ sizeId: shirt.colours[0].sizes[0].id, quantity: 2 }];
  await post("orders", { source: "phone", name: "Rina", phone: "01812345678", lines });
  await page.getByRole("link", { name: "Missing costs" }).click();
  await admin.field("Cost of Shirt").fill("৭০০");
  await expectAccessible(page);
  await admin.button("Save costs").click();
  await expect(page.getByText("Every product has a cost")).toBeVisible();
  await admin.button("Use today's costs for them").click();
  await expect(admin.dialog).toContainText("2 pieces");
  await admin.confirm("Use today's costs");
  await expect(admin.panel("Earlier sales")).toBeHidden();

  await page.goto(`/admin/products/${shirt.id}`);
  await expect(admin.field("Cost price")).toHaveValue("700");
  await admin.field("The cost differs by colour or size").check();
  await admin.field("Cost").last().fill("0");
  // Another tab renames the product, which must not cost this form its costs.
  const renamed = { ...SHIRT, name: "Oxford Shirt", colours: [{ name: "Navy", sizes }] };
  await page.request.put(`${API}/products/${shirt.id}`, { headers, data: renamed });
  await admin.button("Save product").click();
  await expect(admin.heading("Oxford Shirt")).toBeVisible();
  expect(await costs()).toEqual(["700", "0"]);

  await admin.goTo("Adverts");
  await page.getByRole("link", { name: "Advert costs" }).click();
  await admin.button("Add cost").click();
  await admin.fill({ Campaign: "Eid", "First day": "2026-03-01", "Last day": "2026-02-01" });
  await admin.field("Cost").fill("Tk 9,000");
  await admin.button("Save cost").click();
  await expect(admin.dialog).toContainText("This is before the first day");
  await admin.field("Last day").fill("2026-03-03");
  await admin.confirm("Save cost");
  await expect(admin.row("eid")).toContainText("Tk 3,000");
  await expectAccessible(page);
  await admin.button("Edit").click();
  await admin.field("Last day").clear();
  await admin.confirm("Save cost");
  await expect(admin.row("eid")).not.toContainText("Tk 3,000");
  await admin.button("Delete").click();
  await admin.confirm("Delete cost");
  await expect(page.getByText("No costs yet")).toBeVisible();

  await admin.signOut();
  await admin.signIn(staff, `/admin/products/${shirt.id}`);
  await admin.field("Price").fill("1300");
  await expect(page.getByRole("main")).not.toContainText(/cost/i);
  await admin.button("Save product").click();
  await expect(page.getByText("Product saved")).toBeVisible();
  await page.getByRole("link", { name: "Duplicate" }).click();
  await expect(admin.heading("New product")).toBeVisible();
  await admin.button("Save product").click();
  await expect(page.getByText("Product added")).toBeVisible();
  expect(await costs()).toEqual(["700", "0", "700", "0"]);
});
