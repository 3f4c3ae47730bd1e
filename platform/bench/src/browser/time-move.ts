import type { Page } from "@playwright/test";
import { roundTrips, scriptsAndData } from "./network";

export interface Move {
  ms: number;
  /** How many requests the shopper waited for, one after another. */
  roundTrips: number;
}

/** From a click on a link until the frame after the part's page has been drawn. */
export async function timeMove(page: Page, path: string, part: string): Promise<Move> {
  const { from, drawn, to } = await page.evaluate(clickAndWait, { path, part });
  const waitedFor = (await scriptsAndData(page)).filter((one) => one.to > from && one.to <= drawn);
  return { ms: to - from, roundTrips: roundTrips(waitedFor) };
}

/** Runs in the page. A bare click, with no touch before it, starts no prefetch. */
async function clickAndWait({
  path,
  part,
}: {
  path: string;
  part: string;
}): Promise<{ from: number; drawn: number; to: number }> {
  const link = document.querySelector<HTMLElement>(`a[href="${path}"]`);
  if (!link) throw new Error(`Nothing links to ${path}.`);
  const from = performance.now();
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      if (location.pathname !== path || !document.querySelector(`[data-part="${part}"] h1`)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    link.click();
  });
  const drawn = performance.now();
  // The first task after that frame's paint, ahead of whatever the page has queued.
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return { from, drawn, to: performance.now() };
}
