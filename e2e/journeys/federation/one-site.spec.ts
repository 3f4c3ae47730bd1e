import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";

const ALL = ["@mf-catalog", "@mf-cart-checkout", "@mf-orders", "@mf-content"];
const PAGES = ["/men", "/cart", "/order-tracking", "/help"];

async function follow(page: Page, path: string) {
  await page.locator(`header a[href="${path}"], footer a[href="${path}"]`).first().click();
  await expect(page).toHaveURL(path);
  await untilLive(page);
}

/** The place, size and paint of everything in the page's own area. */
function looks(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    // What is inside a closed <details> keeps whatever size it last had.
    const shown = [...document.querySelectorAll("main *")].filter((one) => one.checkVisibility());
    return shown.map((element) => {
      const { width, height } = element.getBoundingClientRect();
      const { color, backgroundColor, font, border, padding } = getComputedStyle(element);
      return [element.tagName, width, height, color, backgroundColor, font, border, padding].join();
    });
  });
}

test.use({ reducedMotion: "reduce" });

test("a page looks the same opened directly and after every other remote", { tag: ALL }, async ({
  page,
}) => {
  const direct = new Map();
  for (const path of PAGES) {
    await visit(page, path);
    direct.set(path, await looks(page));
  }
  for (const path of PAGES) await follow(page, path);
  for (const path of PAGES) {
    await follow(page, path);
    await expect.poll(() => looks(page)).toEqual(direct.get(path));
  }
});

test("moving between remotes keeps the document and the frame, moves focus and is announced", {
  tag: ALL,
}, async ({ page }) => {
  await visit(page, "/about-us");
  const header = await page.getByRole("banner").elementHandle();
  const box = await header!.boundingBox();
  for (const path of PAGES) {
    await follow(page, path);
    await expect(page.getByRole("main")).toBeFocused();
    await expect(page.locator("[data-announcer]")).toHaveText(await page.title());
    await expect(page.locator("title")).toHaveCount(1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await header!.boundingBox()).toEqual(box);
  }
});

test("Back and Forward return to the same place", { tag: "@mf-catalog" }, async ({ page }) => {
  const catalog = new CatalogPage(page);
  await visit(page, "/men");
  const link = catalog.products.getByRole("article").last().getByRole("link");
  await link.scrollIntoViewIfNeeded();
  await link.hover();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(500);
  await link.click();
  await expect(page.getByRole("heading", { name: "Description" })).toBeAttached();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Description" })).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a page loads only the remotes it shows, whatever its address or storage say", {
  tag: "@mf-content",
}, async ({ page, shop }) => {
  const parts = new Set();
  page.on("request", (request) => {
    if (request.resourceType() === "script")
      parts.add(request.url().replace(/\/[^/]+\/[^/]+$/, ""));
  });
  await page.addInitScript(() => {
    for (const key of ["remotes", "__MF_DEVTOOLS__", "import-map-override:mf-content"]) {
      localStorage.setItem(key, JSON.stringify({ "mf-content": "/other/remoteEntry.js" }));
    }
  });
  await visit(page, "/about-us?mf-content=/other/remoteEntry.js&preview=mf-catalog");
  expect([...parts].sort()).toEqual([
    `${shop.url}/releases/mf-content`,
    `${shop.url}/releases/shell`,
  ]);
});

test("there is one bag and one toaster, whichever remote loads first", { tag: ALL }, async ({
  page,
}) => {
  const [frame, catalog] = [new FramePage(page), new CatalogPage(page)];
  for (const [index, first] of ["/cart", "/order-tracking", "/help"].entries()) {
    await visit(page, first);
    await follow(page, "/home/new-arrival/1");
    await catalog.open("Classic Oxford Shirt");
    await catalog.addToCart({ size: ["S", "M", "L"][index]! });
    await expect(frame.toast("Product Added")).toHaveCount(1);
    await expect(frame.bag).toContainText(String(index + 1));
    await follow(page, "/cart");
    await expect(
      page.getByRole("main").getByText("Classic Oxford Shirt", { exact: true }),
    ).toHaveCount(index + 1);
  }
});

test("a script that the page did not name is refused by its policy", {
  tag: "@mf-content",
}, async ({ page, errors }) => {
  errors.allow(/Content Security Policy/);
  await visit(page, "/about-us");
  await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.injected = true" }),
    );
  });
  expect(await page.evaluate(() => "injected" in window)).toBe(false);
});

const FIRST_TAPS = [
  { path: "/classic-oxford-shirt/SH-201", budget: 135, add: "Add to Cart", added: "Product Added" },
  {
    path: "/bn/classic-oxford-shirt/SH-201",
    budget: 137,
    add: "কার্টে যোগ করুন",
    added: "পণ্যটি কার্টে যোগ হয়েছে",
  },
];

for (const { path, budget, add, added } of FIRST_TAPS) {
  test(`${path} needs at most ${budget} kB of script before Add to Cart works`, {
    tag: "@mf-catalog",
  }, async ({ page }) => {
    const [frame, catalog] = [new FramePage(page), new CatalogPage(page)];
    const html = await (await page.request.get(path)).text();
    const { run, preload } = JSON.parse(/id="first-scripts">(.*?)<\/script>/.exec(html)![1]!);
    const needed: string[] = [...run, ...preload].map(({ src }) => src);
    // Any other script is held back for good, so these alone must be enough.
    await page.route(
      (url) => url.pathname.endsWith(".js") && !needed.includes(url.pathname),
      () => {},
    );
    await page.goto(path, { waitUntil: "domcontentloaded" });
    await untilLive(page);
    await catalog.option("M").check();
    await page.getByRole("main").getByRole("button", { name: add }).first().click();
    await expect(frame.toast(added)).toBeVisible();

    let bytes = 0;
    for (const src of needed) {
      const headers = (
        await page.request.get(src, { headers: { "accept-encoding": "br" } })
      ).headers();
      expect(headers["content-encoding"]).toBe("br");
      bytes += Number(headers["content-length"]);
    }
    expect(bytes).toBeLessThanOrEqual(budget * 1000);
  });
}
