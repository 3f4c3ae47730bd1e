import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { test } from "../../src/test";

const tag = ["@shell", "@mf-catalog"];
const OXFORD = "/classic-oxford-shirt/SH-201";

const scrollOf = (page: Page) => page.evaluate("scrollY");
const untilOffDialogEntry = (page: Page) => page.waitForFunction("!history.state.dialog");

async function open(page: Page, name: string) {
  await page.getByRole("button", { name }).first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
}

test("Back closes a dialog, and one closed otherwise costs no Back", { tag }, async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await visit(page, "/about-us");
  await visit(page, OXFORD);
  await page.getByRole("radio", { name: "M", exact: true }).check();
  for (const name of ["Zoom", "Menu", "Quick view"]) {
    await open(page, name);
    await page.goBack();
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL(OXFORD);
  }
  await expect(page.getByRole("radio", { name: "M", exact: true })).toBeChecked();

  await open(page, "Menu");
  await page.keyboard.press("Escape");
  await untilOffDialogEntry(page);
  await open(page, "Menu");
  await page.reload();
  await untilLive(page);
  await untilOffDialogEntry(page);
  await page.goBack();
  await expect(page).toHaveURL("/about-us");
});

test("Back from a dialog's link returns to the same place in the list", { tag }, async ({
  page,
}) => {
  const dialog = page.getByRole("dialog");
  await visit(page, "/about-us");
  await visit(page, "/men");
  const add = page.getByRole("article").nth(13).getByRole("button", { name: "Add to Cart" });
  await add.click();
  await expect(dialog).toBeVisible();
  const place = await scrollOf(page);
  expect(place).toBeGreaterThan(500);
  await page.goBack();
  await expect(dialog).toBeHidden();
  expect(await scrollOf(page)).toBe(place);

  await add.click();
  await dialog.getByRole("link").click();
  await expect(page.getByRole("button", { name: "Zoom" }).first()).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/men");
  await expect.poll(() => scrollOf(page)).toBe(place);

  await open(page, "Menu");
  await dialog.getByRole("link", { name: "Wishlist" }).click();
  await expect(page).toHaveURL("/wishlist");
  await page.goBack();
  await expect(page).toHaveURL("/men");
  await expect(dialog).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL("/about-us");
});
