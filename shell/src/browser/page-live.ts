import { REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import { onPageLive } from "../early/live-areas";

/** The first page's own script has run, failed or had its time. What can wait is fetched then. */
export const pageLive: Promise<unknown> = new Promise((resolve) => {
  onPageLive(() => resolve(true));
  setTimeout(resolve, REMOTE_DEADLINE_MS);
});
