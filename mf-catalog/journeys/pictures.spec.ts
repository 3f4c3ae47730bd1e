import { expect } from "@playwright/test";
import { visit } from "poshak/qa/checks";
import { test } from "poshak/qa/test";

const SHIRT = "/classic-oxford-shirt/SH-201";
const tag = ["@mf-catalog"];

test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });

test("a phone gets the main picture as AVIF, no wider than it needs", { tag }, async ({ page }) => {
  const [response] = await Promise.all([
    page.waitForResponse("**/photos/demo-sh-201-sky-blue-front/750.avif"),
    visit(page, SHIRT),
  ]);
  expect(response.headers()["content-type"]).toBe("image/avif");
  const main = page.locator("img[fetchpriority=high]");
  await expect(main).toHaveJSProperty("currentSrc", response.url());
});

test("a picture that fails to load becomes a placeholder", { tag }, async ({ page, errors }) => {
  errors.allow(/404/);
  await page.route(/sky-blue-front|rose-front/, (route) => route.fulfill({ status: 404 }));
  const main = page.locator("img[fetchpriority=high]");
  const placeholder = page.locator("[data-placeholder]").getByRole("img", { name: /Oxford/ });

  await test.step("before the page is live", async () => {
    await visit(page, SHIRT);
    await expect(placeholder).toBeVisible();
  });
  await test.step("but another colour's picture still shows", async () => {
    await page.getByRole("radio", { name: "White" }).check({ force: true });
    await expect(main).toHaveAttribute("src", /white-front/);
    await expect(placeholder).toHaveCount(0);
  });
  await test.step("after the page is live", async () => {
    await page.getByRole("radio", { name: "Rose" }).check({ force: true });
    await expect(placeholder).toBeVisible();
  });
});
