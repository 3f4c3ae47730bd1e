import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { ContentPage } from "poshak/qa/pages/content";
import { test } from "poshak/qa/test";

const tag = ["@mf-content"];

test("the video loops by itself until paused, above three selling points", { tag }, async ({
  page,
}) => {
  const content = new ContentPage(page);
  await visit(page, "/");
  await expect(content.video).toHaveJSProperty("paused", false);
  await expect(content.video).toHaveJSProperty("loop", true);
  await expect(content.video).not.toHaveJSProperty("currentTime", 0);
  await page.getByRole("button", { name: "Pause video" }).click();
  await expect(content.video).toHaveJSProperty("paused", true);

  await content.whyUs.scrollIntoViewIfNeeded();
  await expect(content.whyUs.getByRole("heading", { level: 3 })).toHaveText([
    "Easy to Return",
    "Secure Payment",
    "Customer Support",
  ]);
  await expect(content.whyUs.locator("> *")).toHaveCSS("opacity", "1");
  await expectAccessible(page);
});

test("a section fades in over 400 ms, once 120 px of it have scrolled into view", { tag }, async ({
  page,
}) => {
  const section = new ContentPage(page).whyUs.locator("> *");
  const state = () => section.evaluate((element) => element.getAnimations()[0]?.playState);
  const scrollIn = async (depth: number) => {
    await section.evaluate(
      (element, pixels) =>
        new Promise((scrolled) => {
          addEventListener("scroll", scrolled, { once: true });
          scrollBy(0, element.getBoundingClientRect().top - innerHeight + pixels);
        }),
      depth,
    );
  };
  await page.clock.install({ time: 0 });
  await visit(page, "/");
  await page.clock.pauseAt(60_000);
  await expect(section).toHaveCSS("opacity", "0");
  expect(
    await section.evaluate((element) => element.getAnimations()[0].effect.getTiming().duration),
  ).toBe(400);

  await scrollIn(115);
  await page.clock.runFor(99);
  await scrollIn(125);
  await page.clock.runFor(98);
  expect(await state()).toBe("paused");
  await page.clock.runFor(1);
  await expect(section).toHaveCSS("opacity", "1");
});

const SPARING = {
  "reduced motion": (page) => page.emulateMedia({ reducedMotion: "reduce" }),
  "Save-Data": (page) =>
    page.addInitScript(`Object.defineProperty(navigator.connection, "saveData", { value: true })`),
};

for (const [preference, prefer] of Object.entries(SPARING)) {
  test(`under ${preference} the poster stands in, and the video waits for Play`, { tag }, async ({
    page,
  }) => {
    const content = new ContentPage(page);
    await prefer(page);
    await visit(page, "/");
    await expect(content.main.locator("img[src*=poster]")).toBeVisible();
    await expect(content.video).toHaveJSProperty("paused", true);
    await expect(content.video).toHaveJSProperty("readyState", 0);
    await page.getByRole("button", { name: "Play video" }).click();
    await expect(content.video).toHaveJSProperty("paused", false);
  });
}
