import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "poshak/qa/checks";
import { CatalogPage } from "poshak/qa/pages/catalog";
import { test } from "poshak/qa/test";

const tag = "@mf-catalog";
const sizeM = (page: Page) => page.getByRole("checkbox", { name: /^M \(/ });
const SHIRTS_IN_M = /\/men\?category=\d+&size=M$/;

test("a size ticked before the page is live is in the address, and goes with a category", {
  tag,
}, async ({ page, faults }) => {
  const catalog = new CatalogPage(page);
  const release = await faults.delay("shell");
  await page.goto("/men", { waitUntil: "domcontentloaded" });
  await catalog.openFilters();
  await sizeM(page).check();
  await expect(page).toHaveURL("/men?size=M");
  await catalog.category("Shirts").click();
  await expect(page).toHaveURL(SHIRTS_IN_M);
  await expect(catalog.category("Shirts")).toHaveAttribute("aria-pressed", "true");

  await test.step("a choice that the page stays for makes one step of history", async () => {
    await catalog.openFilters();
    await sizeM(page).uncheck();
    release();
    await untilLive(page);
    await expect(page).toHaveURL(/\/men\?category=\d+$/);
    await page.goBack();
    await expect(page).toHaveURL(SHIRTS_IN_M);
    await expect(sizeM(page)).toBeChecked();
  });
});

for (const first of ["category", "size"]) {
  test(`choices made while the list loads add up, with the ${first} first`, { tag }, async ({
    page,
  }) => {
    const catalog = new CatalogPage(page);
    await visit(page, "/men");
    await catalog.openFilters();
    const release = await catalog.holdCalls("GetProduct*");
    const choices = [() => catalog.category("Shirts").click(), () => sizeM(page).check()];
    for (const choose of first === "size" ? choices.reverse() : choices) await choose();
    release();
    await expect(page).toHaveURL(SHIRTS_IN_M);
  });
}

for (const when of ["once live", "before the page is live"]) {
  test(`Back after a reload restores the place, ${when}`, { tag }, async ({ page, faults }) => {
    const catalog = new CatalogPage(page);
    await visit(page, "/men");
    const link = catalog.products.getByRole("article").getByRole("link").nth(16);
    await link.scrollIntoViewIfNeeded();
    await link.focus();
    const place = await page.evaluate(() => scrollY);
    expect(place).toBeGreaterThan(500);
    await page.keyboard.press("Enter");
    await expect(page).not.toHaveURL("/men");

    if (when !== "once live") await faults.delay("shell");
    await page.reload({ waitUntil: "domcontentloaded" });
    if (when === "once live") await untilLive(page);
    await page.goBack({ waitUntil: "commit" });
    await expect(link).toBeInViewport();
    // Fonts that have yet to arrive may move it by a few lines.
    expect(Math.abs((await page.evaluate(() => scrollY)) - place)).toBeLessThan(50);
  });
}
