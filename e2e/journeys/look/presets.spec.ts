import { expect, type Page } from "@playwright/test";
import { type Look, PRESET_IDS } from "@poshak/admin-contracts/look";
import { expectAccessible, visit } from "../../src/checks";
import { findProduct } from "../../src/find-product";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { CatalogPage } from "../../src/pages/catalog";
import { publishLook } from "../../src/publish-look";
import { test } from "../../src/test";

test.skip(!process.env.LONG, "A long check");
test.use({ ownShop: {}, reducedMotion: "reduce" });
test.setTimeout(10 * 60_000);

const LOOKS: Partial<Look>[] = [
  ...PRESET_IDS.map((preset) => ({ preset })),
  { preset: "playful", accent: "#ffc400" },
];

/** How much wider the page's words are in a typeface than in the one that stands in for it. */
function swapRatio(page: Page, token: string): Promise<number> {
  return page.evaluate(async (name) => {
    const text = (document.querySelector("main")?.textContent ?? "").replace(/[^ -~]+/g, " ");
    const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    async function width(fonts: string): Promise<number> {
      const font = `100px ${getComputedStyle(document.documentElement).getPropertyValue(fonts)}`;
      await Promise.allSettled([document.fonts.load(font)]);
      pen.font = font;
      return pen.measureText(text).width;
    }
    return (await width(name)) / (await width(`${name}-fallback`));
  }, token);
}

for (const look of LOOKS) {
  test(`axe finds nothing in ${Object.values(look).join(" with ")}`, async ({
    page,
    shop,
    errors,
  }) => {
    errors.allow(/status of 401/);
    await publishLook(shop, look);
    const product = await findProduct(page.request);
    await visit(page, product.path);
    await new CatalogPage(page).addToCart(product);

    await visit(page, "/privacy-policy");
    await page.evaluate(() => document.fonts.ready);
    for (const token of ["--font-body", "--font-display"]) {
      expect(Math.abs((await swapRatio(page, token)) - 1), token).toBeLessThan(0.03);
    }

    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      for (const path of ["", "/men", product.path, "/cart", "/checkout", "/order-tracking"]) {
        for (const prefix of ["", "/bn"]) {
          await visit(page, prefix + path || "/");
          await expectAccessible(page);
        }
      }
    }

    const admin = new AdminPage(page);
    await admin.signIn(await addLogin(shop));
    for (const section of ["Orders", "Products", "Settings", "Storefront"]) {
      await admin.goTo(section);
      await expectAccessible(page);
    }
  });
}
