import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { test } from "../../src/test";

test("the language switch keeps the page, and only Bangla pages fetch Bangla", {
  tag: ["@shell", "@mf-content"],
}, async ({ page, baseURL }) => {
  const downloads: Promise<string>[] = [];
  page.on("response", (response) => {
    const isScript = response.request().resourceType() === "script";
    downloads.push(isScript ? response.text() : Promise.resolve(response.url()));
  });
  await visit(page, "/return-refund?from=post");
  await page.evaluate("document.fonts.ready");
  expect((await Promise.all(downloads)).join()).not.toMatch(/bengali|সাবস্ক্রাইব|রিফান্ড/);
  page.removeAllListeners("response");

  await page.getByRole("link", { name: "বাংলা" }).click();
  await expect(page).toHaveURL("/bn/return-refund?from=post");
  await untilLive(page);
  await expect(page).toHaveTitle("রিটার্ন ও রিফান্ড নীতি | Poshak");
  await expect(page.getByRole("main")).toContainText("১২ অক্টোবর ২০২৫");
  await expect(page.locator("[rel=canonical]")).toHaveAttribute(
    "href",
    `${baseURL}/bn/return-refund`,
  );
  await expect(page.locator("link[hreflang=en]")).toHaveAttribute(
    "href",
    `${baseURL}/return-refund`,
  );
  await page.waitForFunction(() =>
    [...document.fonts].some((font) => font.family.includes("Bangla") && font.status === "loaded"),
  );
  await expectAccessible(page);
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL("/return-refund?from=post");
});
