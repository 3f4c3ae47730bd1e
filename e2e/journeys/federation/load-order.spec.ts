import { expect, type Page } from "@playwright/test";
import { untilLive } from "../../src/checks";
import { test } from "../../src/test";

const tag = ["@shell", "@mf-catalog"];
/** Fonts, the gallery's later slides, and the related products' pictures. */
const LATER = [/\.woff2$/, /-back\/750\.avif$/, /\/400\.avif$/];

test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });

/** Opens a product whose shell is still on its way, and on which no deadline passes. */
async function openWaiting(page: Page) {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.addInitScript(() => {
    const { setTimeout: set } = window;
    window.setTimeout = ((run, ms) => ms !== 4000 && set(run, ms)) as typeof set;
  });
  const shell = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/shell.js", (route) => resolve(() => route.continue()));
  });
  // The colours' swatches may be in view, so they are asked for with the scripts.
  await Promise.all([
    page.waitForResponse("**/200.avif"),
    page.goto("/classic-oxford-shirt/SH-201", { waitUntil: "commit" }),
  ]);
  const later = () => LATER.filter((pattern) => asked.some((url) => pattern.test(url)));
  expect(later()).toEqual([]);
  return { asked, later, arrive: await shell };
}

test("fonts and pictures out of sight wait for the page to be live", { tag }, async ({ page }) => {
  const { asked, later, arrive } = await openWaiting(page);
  await arrive();
  await untilLive(page);
  await expect.poll(later).toEqual(LATER);
  expect(asked.filter((url) => url.endsWith("/shell.js"))).toHaveLength(1);
});

test("a shopper who scrolls does not wait for scripts to see them", { tag }, async ({ page }) => {
  const { later } = await openWaiting(page);
  await page.mouse.wheel(0, 600);
  await expect.poll(later).toEqual(LATER);
});
