import { expect, type Page } from "@playwright/test";
import { expectAccessible, untilLive } from "../../src/checks";
import { test } from "../../src/test";

const CROWD = 300;

test.use({ ownShop: {} });

/** Crowds another address of the same route, and gives the browser what that crowd got. */
async function openAsBlank(page: Page, shopUrl: string, crowded: string, path: string) {
  let serial = 0;
  const leaving = new AbortController();
  const blank = await Promise.any(
    Array.from({ length: CROWD }, async () => {
      for (;;) {
        const reply = await fetch(`${shopUrl}${crowded}?crowd=${serial++}`, leaving);
        const body = await reply.text();
        if (reply.headers.get("x-stand-in") === "blank") return { reply, body };
      }
    }),
  );
  leaving.abort();
  const { status, headers } = blank.reply;
  const policy = { "content-security-policy": String(headers.get("content-security-policy")) };
  const answer = { status, headers: policy, contentType: "text/html", body: blank.body };
  await page.route(shopUrl + path, (route) => route.fulfill(answer), { times: 1 });
  await page.goto(path);
  await untilLive(page);
}

test("a blank page becomes the page of its address, in both languages", {
  tag: ["@shell", "@mf-catalog"],
}, async ({ page, shop, errors }) => {
  errors.allow(/status of 503/);
  const shirt = "/classic-oxford-shirt/SH-201?size=L";
  await openAsBlank(page, shop.url, "/another/product", shirt);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Classic Oxford Shirt");
  await expect(page).toHaveTitle(/^Classic Oxford Shirt/);
  await expect(page.getByRole("link", { name: "বাংলা" })).toHaveAttribute("href", `/bn${shirt}`);
  await page.getByRole("button", { name: "Add to Cart" }).first().click();
  await expect(page.getByRole("link", { name: "Shopping bag, 1 item" })).toBeVisible();
  await expectAccessible(page);

  await openAsBlank(page, shop.url, "/bn/search", "/bn/search?q=oxford");
  await expect(page.locator("html")).toHaveAttribute("lang", "bn");
  await expect(page.locator("main a[href^='/bn/classic-oxford-shirt/']").first()).toBeVisible();
  await expect(page.getByRole("link", { name: "English" })).toHaveAttribute(
    "href",
    "/search?q=oxford",
  );
});
