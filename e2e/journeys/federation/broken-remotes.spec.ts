import { join } from "node:path";
import { expect } from "@playwright/test";
import { REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import { untilLive, visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { deriveRelease } from "../../src/derive-release";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { FAULTS } from "../../src/remote-faults";
import { test } from "../../src/test";

const SHIRT = "/classic-oxford-shirt/SH-201";
const REMOTES = [
  { part: "mf-catalog", path: SHIRT, heading: "Classic Oxford Shirt" },
  { part: "mf-cart-checkout", path: "/cart", heading: /Cart/ },
  { part: "mf-orders", path: "/order-tracking", heading: /Track/ },
  { part: "mf-content", path: "/return-refund", heading: /Return/ },
];

for (const { part, path, heading } of REMOTES) {
  test(`${part}, broken in each way, stays readable and recovers by Retry`, {
    tag: `@${part}`,
  }, async ({ page, faults }) => {
    await page.clock.install();
    for (const fault of FAULTS) {
      await test.step(fault, async () => {
        const mend = await faults.break(part, fault);
        await page.goto(path, { waitUntil: "domcontentloaded" });
        await expect(page.locator("[data-area=frame][data-live]")).toBeAttached();
        if (fault === "hung") await page.clock.fastForward(REMOTE_DEADLINE_MS);

        await expect(page.getByRole("alert")).toContainText(
          "This part of the page could not start",
        );
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
        expect(await page.evaluate(() => "tampered" in window)).toBe(false);

        await page.evaluate(() => Object.assign(window, { sameDocument: true }));
        await mend();
        await page.getByRole("button", { name: "Retry" }).click();
        await untilLive(page);
        await expect(page.getByRole("button", { name: "Retry" })).toHaveCount(0);
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
        expect(await page.evaluate(() => "sameDocument" in window)).toBe(true);
      });
    }
  });
}

test("a chunk that was changed on its way does not run, and holds up no filler", {
  tag: "@mf-catalog",
}, async ({ page, faults }) => {
  await faults.break("mf-catalog", "tampered", "pages-product-view.js");
  // Without the deadline, only the failure itself can tell fillers to stop waiting for the page.
  await page.addInitScript((deadline) => {
    const { setTimeout } = window;
    Object.assign(window, {
      setTimeout: (run, ms, ...rest) => (ms === deadline ? 0 : setTimeout(run, ms, ...rest)),
    });
  }, REMOTE_DEADLINE_MS);
  await page.goto(SHIRT);
  await expect(page.getByRole("alert")).toContainText("could not start");
  expect(await page.evaluate(() => "tampered" in window)).toBe(false);
  const frame = new FramePage(page);
  await frame.miniCartButton.click();
  await expect(frame.miniCart).toBeVisible();
});

test("moving to a broken remote's page says so inside the frame, and Retry opens it", {
  tag: ["@mf-catalog", "@mf-content"],
}, async ({ page, faults }) => {
  const frame = new FramePage(page);
  const mend = await faults.break("mf-content", "500");
  await visit(page, SHIRT);
  await frame.footer.getByRole("link", { name: "Return & Refund" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Something went wrong!");
  await expect(page).toHaveURL("/return-refund");

  await mend();
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Return/);
  await expect(page.locator("title")).toHaveCount(1);
});

test("nothing on the home page waits for a hung remote", {
  tag: ["@mf-catalog", "@mf-content"],
}, async ({ page, faults }) => {
  const [frame, catalog] = [new FramePage(page), new CatalogPage(page)];
  await faults.break("mf-content", "hung");
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-part=mf-catalog][data-live]")).toBeAttached();
  await expect(page.getByRole("heading", { name: "Why you Choose Us" })).toBeAttached();

  await page.getByRole("link", { name: "See All Collection" }).click();
  await catalog.open("Classic Oxford Shirt");
  await catalog.addToCart({ size: "M" });
  await expect(frame.bag).toContainText("1");
});

test("a swapped remote is seen by this browser alone", { tag: "@mf-catalog" }, async ({
  page,
  request,
  faults,
}) => {
  const code = (text: string) => text.replaceAll("View All", "See Everything");
  const swapped = await deriveRelease(
    join(packageRoot, "mf-catalog/dist"),
    test.info().outputPath(),
    { code },
  );
  await faults.swap(swapped.folder);
  await visit(page, "/men");
  await expect(new CatalogPage(page).category("See Everything")).toBeVisible();
  expect(await (await request.get("/men")).text()).not.toContain("See Everything");
});
