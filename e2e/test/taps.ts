import type { Page } from "@playwright/test";

/**
 * The browser does the counting: each touch, each press of the keyboard's Next key, and a choice
 * in a native list.
 */
export async function countTaps(page: Page) {
  let taps = 0;
  await page.exposeFunction("tapped", () => taps++);
  await page.addInitScript(() => {
    addEventListener("pointerdown", () => tapped(), true);
    addEventListener("keydown", ({ key }) => ["Enter", "Tab"].includes(key) && tapped(), true);
    addEventListener("change", ({ target }) => target.tagName === "SELECT" && tapped(), true);
  });
  return () => {
    const counted = taps;
    taps = 0;
    return counted;
  };
}
