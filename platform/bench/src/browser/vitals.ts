import type { Page } from "@playwright/test";

/** Times are milliseconds from the start of the navigation. */
export interface Vitals {
  largestPaint: number;
  /** What that paint showed, if it was a picture. */
  picture: string;
  /** The sum of all shifts that no input explains. */
  layoutShift: number;
  slowestInteraction: number;
  /** When the last area of the first page began to handle events. */
  liveAt: number;
}

interface Entry extends PerformanceEntry {
  url: string;
  value: number;
  hadRecentInput: boolean;
  interactionId: number;
}

declare const window: { vitals: Vitals };

/** Runs in the page, before its own scripts. */
export function watchVitals(): void {
  const vitals = { largestPaint: 0, picture: "", layoutShift: 0, slowestInteraction: 0, liveAt: 0 };
  window.vitals = vitals;
  const observe = (type: string, take: (entry: Entry) => void): void => {
    const options = { type, buffered: true, durationThreshold: 16 };
    new PerformanceObserver((list) => (list.getEntries() as Entry[]).forEach(take)).observe(
      options,
    );
  };
  observe("largest-contentful-paint", ({ startTime, url }) => {
    Object.assign(vitals, { largestPaint: startTime, picture: url });
  });
  observe("layout-shift", ({ hadRecentInput, value }) => {
    if (!hadRecentInput) vitals.layoutShift += value;
  });
  observe("event", ({ interactionId, duration }) => {
    if (interactionId) vitals.slowestInteraction = Math.max(vitals.slowestInteraction, duration);
  });
  document.addEventListener("live", () => {
    if (!document.querySelector("[data-area]:not([data-live])"))
      vitals.liveAt ||= performance.now();
  });
}

/** Waits until the page has reached a milestone. */
export async function vitalsAfter(
  page: Page,
  milestone: "largestPaint" | "liveAt",
): Promise<Vitals> {
  await page.waitForFunction((name) => window.vitals[name] > 0, milestone, { polling: 100 });
  return page.evaluate(() => window.vitals);
}
