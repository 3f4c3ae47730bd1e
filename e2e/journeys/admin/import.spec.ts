import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { CatalogPage } from "../../src/pages/catalog";
import { test } from "../../src/test";

test.use({ ownShop: { empty: true }, viewport: PHONE });

const SHEET = `Eid stock;;;;;
Name;Colour;Size;Price;Stock;Photo
Eid Panjabi;White;40;Tk 2,450;৩;white.png
Eid Panjabi;White;42;Tk 2,450;;
Gamcha;Red;;150;-1;broken.png`;

const csv = (text: string) => ({
  name: "eid.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(text),
});
const png = (name: string, buffer: Buffer) => ({ name, mimeType: "image/png", buffer });

test("an owner imports a sheet with photos, then edits its export and imports that by command", {
  tag: ["@mf-admin", "@mf-catalog"],
}, async ({ page, shop, errors }) => {
  const admin = new AdminPage(page);
  const catalog = new CatalogPage(page);
  errors.allow(/status of (400|401)/);
  await admin.signIn(await addLogin(shop), "/admin/import");
  const photo = await page.screenshot();

  await test.step("a bad file is refused with its row", async () => {
    await admin.field("Product file").setInputFiles(csv(SHEET.replace("150", "ask")));
    await expect(admin.field("eid.csv")).toBeAttached();
    await admin.button("Preview").click();
    await expect(page.getByText('Row 5: "ask" under "Price" is not a price')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("the corrected file is previewed, and imported", async () => {
    await admin.field("eid.csv").setInputFiles({ ...csv(SHEET), name: "fixed.csv" });
    await expect(admin.field("fixed.csv")).toBeAttached();
    const photos = [
      png("White.png", photo),
      png("broken.png", Buffer.from("no")),
      png("spare.png", photo),
    ];
    await admin.field("Photos (optional)").setInputFiles(photos);
    await admin.field("Default stock").fill("7");
    await admin.button("Preview").click();
    await expect(admin.row("Eid Panjabi")).toContainText("Tk 2,450");
    await expect(admin.panel("Warnings")).toContainText("the default of 7 is used.Row 4");
    await expectAccessible(page);

    await admin.button("Import 2 products").click();
    await expect(page.getByText("2 products imported.")).toBeVisible();
    await expect(page.getByText("broken.png was left out.")).toBeVisible();
    await admin.button("Import another file").click();
  });

  await test.step("the export is edited and imported while the shop runs", async () => {
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export products" }).click();
    const exported = await readFile(await (await download).path(), "utf8");
    expect((await shop.poshak(["export", "products"])).stdout).toBe(exported);

    await mkdir(join(shop.dataDir, "new"));
    await writeFile(join(shop.dataDir, "new/red.png"), photo);
    const edited = exported
      .replaceAll(",2450,", ",1990,")
      .replace(/(Gamcha.*active,,,,)/, "$1red.png");
    await writeFile(join(shop.dataDir, "edited.csv"), edited);
    const dry = await shop.poshak(["import", "edited.csv", "--dry-run", "--json"]);
    expect(JSON.parse(dry.stdout)).toMatchObject({
      products: 2,
      variants: 3,
      warnings: [{ row: 4 }],
    });
    expect((await shop.poshak(["export", "products"])).stdout).toBe(exported);

    const real = await shop.poshak(["import", "edited.csv", "--images", "new"]);
    expect(real.stdout).toContain(
      "2 products (0 new, 2 already in the shop), 3 variants, 10 in stock",
    );
    const missing = await shop.poshak(["import", "gone.csv"]);
    expect(missing).toMatchObject({
      code: 1,
      stderr: "Cannot read gone.csv: it does not exist.\n",
    });
  });

  await test.step("a linked picture is copied into the shop on request", async () => {
    const oldShop = createServer((_request, reply) => reply.end(photo)).listen(0, "127.0.0.1");
    await once(oldShop, "listening");
    const link = `http://127.0.0.1:${(oldShop.address() as AddressInfo).port}/lungi.png`;
    await writeFile(join(shop.dataDir, "old.csv"), `Name,Price,Picture\nLungi,450,${link}`);
    await shop.poshak(["import", "old.csv", "--download-images"]).finally(() => oldShop.close());
  });

  await test.step("a shopper sees the products", async () => {
    await visit(page, "/men");
    await expect(catalog.tile("Gamcha")).toContainText("Out of Stock");
    for (const name of ["Gamcha", "Eid Panjabi", "Lungi"]) {
      await expect(catalog.tile(name).locator("img").first()).toHaveAttribute("src", /^\/photos\//);
    }
    await expect(catalog.tile("Eid Panjabi")).toContainText("Tk 1,990");
    await catalog.open("Eid Panjabi");
    await catalog.addToCart({ size: "42" });
    await expect(page.getByText("Product Added")).toBeVisible();
  });
});
