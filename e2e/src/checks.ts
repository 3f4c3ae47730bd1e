import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Waits until every area on the page has hydrated. */
export async function untilLive(page: Page): Promise<void> {
  const wanted = `${page.url()} should come alive`;
  await expect(page.locator("[data-area=frame][data-live]"), wanted).toBeAttached();
  await expect(page.locator("[data-area]:not([data-live])"), wanted).toHaveCount(0);
}

/** Opens a page and waits until it is live. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await untilLive(page);
}

/** Fails on anything that axe finds, and on sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  // Colours are only meaningful once fades have ended.
  await expect.poll(() => page.evaluate(isFading)).toBe(false);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page
    .locator("html")
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow, "sideways scroll, in pixels").toBeLessThanOrEqual(0);
}

function isFading(): boolean {
  return document
    .getAnimations()
    .some(
      ({ playState, effect }) =>
        playState === "running" && effect?.getTiming().iterations !== Infinity,
    );
}
