import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type APIRequestContext, expect } from "@playwright/test";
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

async function sellOnePanjabi(request: APIRequestContext, sku: string) {
  const found = await request.get("/api/Product/GetProductbycodeName", { params: { sku } });
  const { productId, variants } = await found.json();
  const data = {
    TOTAL_AMOUNT: 1990,
    PAYMENT_METHOD: "cod",
    Shipment: { NAME: "Quick Shopper", PHONE: "01712345678", EMAIL: "shopper@mail.example" },
    OrderItems: [
      { PRODUCT_ID: productId, VARIANT: variants[0].variantId, SIZE: "40", QUANTITY: 1 },
    ],
  };
  await request.post("/api/Order/AddOrder", { data });
}

test("an owner imports a sheet with photos, then edits its export and imports that by command", {
  tag: ["@mf-admin", "@mf-catalog"],
}, async ({ page, shop, request, errors }) => {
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
    await page.getByRole("link", { name: "Import another file" }).click();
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
      .replace(/(Gamcha.*active,,,New Arrival,)/, "$1red.png");
    await writeFile(join(shop.dataDir, "edited.csv"), edited);
    const dry = await shop.poshak(["import", "edited.csv", "--dry-run", "--json"]);
    expect(JSON.parse(dry.stdout)).toMatchObject({
      products: 2,
      variants: 3,
      warnings: [{ row: 4 }],
    });
    expect((await shop.poshak(["export", "products"])).stdout).toBe(exported);

    const real = await shop.poshak(["import", "edited.csv", "--images", "new"]);
    expect(real.stdout).toContain("Eid Panjabi (White, 40): price from Tk 2,450 to Tk 1,990");
    expect(real.stdout).toContain(
      "2 products (0 new, 2 already in the shop), 3 variants, 10 in stock",
    );
    const missing = await shop.poshak(["import", "gone.csv"]);
    expect(missing).toMatchObject({
      code: 1,
      stderr: "Cannot read gone.csv: it does not exist.\n",
    });
  });

  await test.step("the first sheet again keeps the new price, until the file may win", async () => {
    await admin.field("Product file").setInputFiles(csv(SHEET));
    await expect(admin.field("eid.csv")).toBeAttached();
    await admin.button("Preview").click();
    await expect(admin.panel("Kept")).toContainText("price stays Tk 1,990; the file has Tk 2,450");
    await expectAccessible(page);
    await admin.button("Back").click();
    await page.getByRole("checkbox", { name: "Let the file win" }).check();
    await admin.button("Preview").click();
    await expect(admin.panel("Changes")).toContainText("price from Tk 1,990 to Tk 2,450");
    const products = async () => (await shop.poshak(["export", "products"])).stdout.split("\r\n");
    await sellOnePanjabi(request, (await products())[1]!.split(",")[8]!);
    await admin.button("Import 2 products").click();
    await expect(page.getByText("2 products imported.")).toBeVisible();
    expect((await products())[1], "one of three sold after the preview").toContain(",40,2450,2,");

    expect((await shop.poshak(["import", "edited.csv"])).stdout).toContain("price stays Tk 2,450");
    await shop.poshak(["import", "edited.csv", "--overwrite"]);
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

test("an import outlasts lost replies, a reload and a restart, and a second tab follows it", {
  tag: "@mf-admin",
}, async ({ page, context, shop, errors }) => {
  const admin = new AdminPage(page);
  errors.allow(/status of 401|net::ERR_/);
  await admin.signIn(await addLogin(shop), "/admin/import");
  const shirts = Array.from({ length: 3_000 }, (_, n) => `Shirt ${n},900,2,`);
  const file = ["Name,Price,Stock,Photo", "Polo,790,1,polo.png", ...shirts].join("\n");
  const photo = png("polo.png", await page.screenshot());

  await test.step("a piece whose reply is lost is sent again", async () => {
    await page.route("**/pieces/0", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await admin.field("Product file").setInputFiles(csv(file));
    await expect(admin.field("eid.csv")).toBeAttached();
    await admin.field("Photos (optional)").setInputFiles(photo);
    await admin.button("Preview").click();
    await expect(admin.button("Import 3,001 products")).toBeVisible({ timeout: 60_000 });
  });

  await test.step("after a reload the preview is still there, and asks for its photo", async () => {
    await page.reload();
    await expect(page.getByText("does not have 1 photo")).toBeVisible();
    await admin.field("Photos").setInputFiles(photo);
    await admin.button("Import 3,001 products").click();
  });

  await test.step("a restart stops it, and the page says how far it came", async () => {
    const job = `/api/v1/admin/import-jobs/${new URL(page.url()).searchParams.get("file")}`;
    const saved = async () => (await (await page.request.get(job)).json()).saved;
    await expect.poll(saved, { intervals: [20], timeout: 60_000 }).toBeGreaterThan(0);
    await shop.stop();
    await shop.start();
    await expect(
      page.getByText(`stopped after ${(await saved()).toLocaleString("en")} of 3,001`),
    ).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("another tab finds it, and continues it", async () => {
    const other = await context.newPage();
    await other.goto("/admin/import");
    await other.getByRole("link", { name: "eid.csv" }).click();
    await other.getByRole("button", { name: "Continue" }).click();
    await expect(other.getByRole("progressbar")).toBeVisible();
    await expect(other.getByText("3,001 products imported.")).toBeVisible({ timeout: 60_000 });
    expect((await shop.poshak(["export", "products"])).stdout).toMatch(/^Polo,.*\/photos\//m);
  });
});
