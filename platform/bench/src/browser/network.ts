import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";

const QUIET_MS = 400;

/** A script, or a call for data. */
export interface Fetched {
  url: string;
  from: number;
  to: number;
  /** As sent, so after compression. */
  bytes: number;
}

export function scriptsAndData(page: Page): Promise<Fetched[]> {
  return page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(
        ({ name, initiatorType }) => name.endsWith(".js") || /^(fetch|xml)/.test(initiatorType),
      )
      .map((one) => ({
        url: one.name,
        from: one.startTime,
        to: one.responseEnd,
        bytes: one.encodedBodySize,
      })),
  );
}

/** The longest chain of requests in which each began only after the one before had ended. */
export function roundTrips(requests: Fetched[]): number {
  let [trips, freeAt] = [0, 0];
  for (const { from, to } of requests.toSorted((a, b) => a.to - b.to)) {
    if (from >= freeAt) [trips, freeAt] = [trips + 1, to];
  }
  return trips;
}

/** Gives a function that waits until no script or API call has been under way for a while. */
export function watchNetwork(page: Page): () => Promise<void> {
  const open = new Set<unknown>();
  let lastEnd = 0;
  const end = (request: unknown): void => {
    if (open.delete(request)) lastEnd = Date.now();
  };
  page.on("request", (request) => {
    if (["script", "xhr", "fetch"].includes(request.resourceType())) open.add(request);
  });
  page.on("requestfinished", end).on("requestfailed", end);
  return async () => {
    do await setTimeout(QUIET_MS);
    while (open.size > 0 || Date.now() - lastEnd < QUIET_MS);
  };
}
