import { bus } from "poshak/shared/runtime/bus";
import { pageLive } from "../browser/page-live";
import type { PageData } from "../screen/page-data";
import { keepMissed } from "./missed-events";
import { EVENT_LOG_ID, START_MODULE } from "./names";
import type { StartHost } from "./run-starts";

/**
 * Runs the remotes' starts once the page is live, with code that is fetched only then. A start
 * whose code could not be fetched is tried again on the next page.
 */
export function watchStarts(page: PageData, host: StartHost): void {
  const starters = page.remotes.filter(({ modules }) => START_MODULE in modules);
  const waiting = new Set(starters.map(({ name }) => name));
  if (document.getElementById(EVENT_LOG_ID)) waiting.add(EVENT_LOG_ID);
  if (!page.screen.frame || !waiting.size) return;
  const missed = keepMissed(waiting);

  bus.on("page-viewed").subscribe(async () => {
    await pageLive;
    const code = await import("./run-starts").catch(() => {});
    code?.runStarts(page, host, waiting, missed);
  });
}
