import { expect, type Page } from "@playwright/test";
import { visit } from "../../src/checks";
import { CatalogPage } from "../../src/pages/catalog";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";

const tag = ["@mf-catalog"];
const OXFORD = "/classic-oxford-shirt/SH-201";
const LONG_NAME =
  "Hand-Embroidered Premium Egyptian Cotton Slim Fit Eid Special Oxford Shirt for Men";
const LONG_NAME_BN = "হাতের কাজ করা প্রিমিয়াম মিশরীয় সুতির স্লিম ফিট ঈদ স্পেশাল অক্সফোর্ড শার্ট, ছেলেদের জন্য";

test.use({ ownShop: {} });

const summary = (page: Page) => page.getByRole("heading", { level: 1 }).locator("..");
const oxfordId = async (page: Page) =>
  (await (await page.request.get("/api/Product/GetProductbycodeName?sku=SH-201")).json()).productId;

test("tile, page, structured data and feed agree on each size's price", { tag }, async ({
  page,
  shop,
  request,
  browser,
  baseURL,
}) => {
  const owner = await ownerOf(shop, request);
  await owner.editProduct(await oxfordId(page), (product) => {
    const size = (name: string, price: number, stock: number) => ({ name, price, stock });
    product.colours = product.colours.slice(0, 2);
    product.colours[0].sizes = [size("38", 500, 0), size("40", 950, 3)];
    product.colours[1].sizes = [size("38", 700, 3), size("40", 900, 3)];
  });

  const feed = await (await request.get("/feeds/google.xml")).text();
  const items = feed.split("<item>").filter((item) => item.includes(OXFORD));
  expect(items).toHaveLength(4);
  const crawler = await browser.newPage({ javaScriptEnabled: false });
  for (const item of items) {
    const field = (name: string) => new RegExp(`<g:${name}>(.*?)<`).exec(item)![1]!;
    const url = field("link").replace("&amp;", "&");
    const price = Number.parseFloat(field("price"));
    const isInStock = field("availability") === "in_stock";
    await crawler.goto(url);
    await expect(summary(crawler)).toContainText(`Tk ${price}`);
    await expect(crawler.locator("main input:checked")).toHaveCount(2);
    for (const name of [field("color"), field("size")]) {
      await expect(crawler.locator(`main input[value="${name}"]`)).toBeChecked();
    }
    const refusal = crawler.getByRole("button", { name: "38, Out of Stock", disabled: true });
    await expect(refusal).toHaveCount(isInStock ? 0 : 1);
    await expect(crawler.locator("link[rel=canonical]")).toHaveAttribute("href", baseURL + OXFORD);
    const data = await crawler.locator("script[type='application/ld+json']").first().innerHTML();
    const availability = `https://schema.org/${isInStock ? "InStock" : "OutOfStock"}`;
    expect(JSON.parse(data).offers).toContainEqual(
      expect.objectContaining({ url, price, availability }),
    );
  }
  await crawler.close();

  const catalog = new CatalogPage(page);
  for (const [filter, price] of [
    ["sort=price-asc", "Tk 700"],
    ["size=40", "Tk 900"],
    ["colour=Sky+Blue", "Tk 950"],
  ] as const) {
    await visit(page, `/men?${filter}`);
    const tile = page.getByRole("article").filter({ hasText: "Classic Oxford Shirt" });
    await expect(tile).toContainText(price);
    await catalog.open("Classic Oxford Shirt");
    await expect(summary(page)).toContainText(price);
  }

  await visit(page, `${OXFORD}?colour=Sky+Blue&size=38`);
  await catalog.option("40").check();
  await expect(catalog.addButton).toBeEnabled();
  await expect(page).toHaveURL(`${OXFORD}?colour=Sky+Blue&size=40`);
});

test("a small phone's first screen has the picture, the name and the price", { tag }, async ({
  page,
  shop,
  request,
}) => {
  const owner = await ownerOf(shop, request);
  await owner.editProduct(await oxfordId(page), (product) => {
    Object.assign(product, { name: LONG_NAME, nameBn: LONG_NAME_BN });
  });
  const paths = ["/brushed-check-shirt/SH-203", OXFORD];
  for (const path of paths.flatMap((one) => [one, `/bn${one}`])) {
    await visit(page, path);
    for (const [width, height] of [
      [360, 640],
      [390, 664],
      [360, 740],
    ] as const) {
      await page.setViewportSize({ width, height });
      const picture = (await page.locator("main img").first().boundingBox())!;
      const words = (await summary(page).boundingBox())!;
      const bar = page.getByRole("main").getByRole("button", { name: /Add to Cart|কার্টে/ });
      const barTop = (await bar.first().locator("..").boundingBox())!.y;
      expect(picture.height).toBeGreaterThan(height / 2);
      expect(words.y).toBeGreaterThanOrEqual(picture.y + picture.height);
      expect(words.y + words.height).toBeLessThanOrEqual(barTop);
      expect(barTop).toBeLessThan(height);
    }
  }
});
