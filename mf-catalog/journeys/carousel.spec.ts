import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { CatalogPage } from "poshak/qa/pages/catalog";
import { test } from "poshak/qa/test";

const tag = ["@mf-catalog"];
const SECTION_CALL = "/api/Product/GetSectionProducts?sectionId=1";
const STARTED = ".swiper-initialized";

test("New Arrival starts without moving, turns every 2.5 s and can be steered", { tag }, async ({
  page,
  faults,
}) => {
  const catalog = new CatalogPage(page);
  const leading = async () => (await catalog.slidesInView())[0];
  const boxes = () =>
    catalog.newArrival
      .getByRole("article")
      .evaluateAll((tiles) =>
        tiles
          .map((tile) => tile.getBoundingClientRect())
          .flatMap(({ x, width, height }) => [x, width, height]),
      );
  await page.clock.install();
  const release = await faults.delay("shell");
  await page.goto("/", { waitUntil: "commit" });
  await expect(catalog.newArrival.getByRole("article")).toHaveCount(8);
  await catalog.newArrival.getByRole("button", { name: "Pause the slides" }).click();
  const before = await boxes();
  release();
  await expect(page.locator(STARTED)).toBeAttached();
  const play = catalog.newArrival.getByRole("button", { name: "Play the slides" });
  await expect(play).toBeVisible();
  const shifts = (await boxes()).map((now, index) => Math.abs(now - before[index]!));
  expect(Math.max(...shifts)).toBeLessThan(1.5);
  await expectAccessible(page);

  await page.clock.pauseAt(await page.evaluate("Date.now() + 60_000"));
  await play.click();
  const second = catalog.newArrival.getByRole("button", { name: "Go to slide 2" });
  await page.clock.runFor(2400);
  await expect(second).toHaveAttribute("aria-current", "false");
  await page.clock.runFor(200);
  await expect(second).toHaveAttribute("aria-current", "true");
  await catalog.newArrival.getByRole("button", { name: "Pause the slides" }).click();
  await page.clock.resume();

  await catalog.newArrival.getByRole("button", { name: "Go to slide 8" }).click();
  await expect
    .poll(() => catalog.slidesInView())
    .toEqual(["River Boat Tee", "Embroidered Cotton Panjabi", "Linen Band Collar Shirt"]);
  await catalog.newArrival.getByRole("button", { name: "Previous slide" }).click();
  await expect.poll(leading).toBe("Jamdani Motif Panjabi");

  // Tab reaches every slide's link and buttons, and each comes into view.
  const seeAll = catalog.newArrival.getByRole("link", { name: "See All Collection" });
  await seeAll.focus();
  const reached = new Set<string>();
  for (let slide = 0; slide < 8; slide++) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toBeInViewport({ ratio: 0.5 });
    reached.add(await page.locator(":focus").innerText());
    for (let button = 0; button < 3; button++) await page.keyboard.press("Tab");
  }
  expect(reached.size).toBe(8);
  for (const [width, gap] of [
    [639, "12px"],
    [640, "20px"],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator(".swiper-slide").first()).toHaveCSS("margin-right", gap);
  }
  await seeAll.click();
  await expect(page).toHaveURL("/home/new-arrival/1");
});

test("with 0 to 7 slides at any width, each is reached in order, with no gap or warning", {
  tag,
}, async ({ page, request }) => {
  const catalog = new CatalogPage(page);
  const all = await (await request.get(SECTION_CALL)).json();
  const warnings: string[] = [];
  page.on("console", (message) => /swiper/i.test(message.text()) && warnings.push(message.text()));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/wishlist");
  // Without the server's data for the home page, the browser makes the call itself.
  await page.route(/:\d+\/$/, (route) => route.fulfill({ body: "" }), { times: 1 });
  const asked = page.waitForRequest(`**${SECTION_CALL}&userId=&*`);
  await page.getByRole("banner").getByRole("link", { name: "Poshak" }).click();
  await asked;
  // With a stored user, the browser asks for the slides again after hydration.
  await page.evaluate(() => localStorage.setItem("user", '{"USER_ID": 7}'));

  for (let count = 0; count <= 7; count++) {
    const names: string[] = all.slice(0, count).map((item: any) => item.PRODUCT_NAME);
    await page.route(`**${SECTION_CALL}&userId=7&*`, (route) =>
      route.fulfill({ json: all.slice(0, count) }),
    );
    await visit(page, "/");
    await expect(catalog.newArrival.getByRole("article")).toHaveCount(count);
    await expect(page.locator(STARTED)).toHaveCount(Math.min(count, 1));

    for (const [width, perView] of count > 0
      ? ([
          [767, 1],
          [768, 2],
          [1024, 3],
        ] as const)
      : []) {
      await page.setViewportSize({ width, height: 800 });
      // Swiper hears of a resize in one frame, measures in the next, and resets its place in a third.
      await page.evaluate(async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      });
      const shown = Math.min(perView, count);
      const stops = count >= 5 ? count : count - shown + 1;
      const from = (first: number) => [...names, ...names].slice(first, first + shown);
      for (let step = 0; step <= stops; step++) {
        const message = `${count} slides at ${width} px, step ${step}`;
        await expect.poll(() => catalog.slidesInView(), message).toEqual(from(step % stops));
        if (step < stops && stops > 1) await page.getByLabel("Next slide").dispatchEvent("click");
      }
    }
  }
  expect(warnings).toEqual([]);
});
