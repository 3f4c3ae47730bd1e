import type { Page } from "@playwright/test";
import { watchNetwork } from "./network";
import { vitalsAfter } from "./vitals";

/**
 * Opens a page and waits until it is live. It watches from outside for as long as it can, since
 * Playwright's first look into a page runs a large script there, which would delay the paint.
 * Gives a function that waits for the network to fall quiet again.
 */
export async function arrive(page: Page, url: string): Promise<() => Promise<void>> {
  const quiet = watchNetwork(page);
  await Promise.all([page.waitForRequest(/\.js$/), page.goto(url, { waitUntil: "commit" })]);
  await quiet();
  await vitalsAfter(page, "liveAt");
  await quiet();
  return quiet;
}
