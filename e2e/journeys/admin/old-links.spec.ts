import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

const PRODUCTS = `Handle,Title,Body (HTML),Type,Option1 Name,Option1 Value,Variant Price
blue-frock-1,Blue Frock,"<a href=""/products/লাল-জামা"">The red one</a>",Frocks,Size,4Y,900
লাল-জামা,Red Frock,,Frocks,Size,4Y,900`;

test.use({ ownShop: { empty: true }, viewport: { width: 360, height: 740 } });

test("a label moves from Shopify, and its old links arrive", {
  tag: ["@mf-admin", "@mf-catalog"],
}, async ({ page, context, shop, errors }) => {
  const admin = new AdminPage(page);
  const shopper = await context.newPage();
  const arrivesAt = async (url: string, heading: string) => {
    await visit(shopper, url);
    await expect(shopper.getByRole("heading", { level: 1 })).toHaveText(heading);
  };
  errors.allow(/status of 40[149]/);
  const file = join(shop.dataDir, "products.csv");
  await writeFile(file, PRODUCTS);
  expect((await shop.poshak(["import", file, "--menu", "KIDS"])).code).toBe(0);

  await test.step("an advert's link arrives in one hop, with its campaign", async () => {
    const url = "/bn/Collections/frocks/products/blue-frock-1/?variant=1&utm_source=fb";
    const reply = await context.request.get(url, { maxRedirects: 0 });
    expect(reply.status()).toBe(301);
    expect(reply.headers().location).toMatch(/^\/bn\/blue-frock\/[^/?]+\?utm_source=fb$/);
    await arrivesAt("/products/blue-frock-1", "Blue Frock");
    await shopper.getByRole("link", { name: "The red one" }).click();
    await expect(shopper).toHaveURL(/\/red-frock\//);
    await visit(shopper, "/collections/frocks");
    await expect(shopper).toHaveURL(/\/kids\?category=\d+$/);
  });

  await test.step("a broken link is listed, and mended in a tap", async () => {
    await arrivesAt("/products/red-frock?phone=017", "Page Not Found!");
    await admin.signIn(await addLogin(shop), "/admin/storefront");
    await page.getByRole("link", { name: "Redirects" }).click();
    await page.getByRole("link", { name: "Not found" }).click();
    await expect(page.getByText("Did they mean Red Frock?")).toBeVisible();
    await expectAccessible(page);
    await admin.button("Send there").click();
    await expect(page.getByText("Nobody is following a broken link")).toBeVisible();
    await arrivesAt("/products/red-frock", "Red Frock");
  });

  await test.step("a redirect that a page hides is explained, and a list is imported", async () => {
    await page.getByRole("link", { name: "Redirects", exact: true }).click();
    await admin.button("Add redirect").click();
    await admin.field("Old address").fill("https://old.example/cart");
    await admin.field("Link address").fill("/kids");
    await admin.confirm("Save redirect");
    const list = page.getByRole("list", { name: "Redirects" });
    await expect(list).toContainText("Your shop has a page at the old address");

    await page.getByRole("main").getByRole("link", { name: "Import" }).click();
    const buffer = Buffer.from("Redirect from,Redirect to\n/eid,/products/blue-frock-1\n/x,/x");
    await page
      .getByLabel("Redirect file")
      .setInputFiles({ name: "redirects.csv", mimeType: "text/csv", buffer });
    await expect(page.getByText("1 added, 1 skipped.")).toBeVisible({ timeout: 30_000 });
    await expectAccessible(page);
    await arrivesAt("/eid", "Blue Frock");
  });
});
