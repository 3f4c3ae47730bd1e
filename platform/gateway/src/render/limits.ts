import { usableCores } from "./usable-cores";

/** Beyond this the main thread, which answers the workers' API calls, cannot keep up. */
const MOST_WORKERS = 4;

/** How much rendering one release set takes on. */
export interface RenderLimits {
  /** For the live set. Canaries have their share of as many, and any other set has one. */
  workers: number;
  /** Renders that one worker computes at once. More would only slow each of them. */
  places: number;
  /** One part's pages under way in a worker, counting those that wait for something slow. */
  pagesOfPart: number;
  /** Pages that wait for a place. As many again may wait ahead of them, to go first. */
  queue: number;
  waitMs: number;
}

export function defaultLimits(): RenderLimits {
  // One core is the main thread's, so that orders never wait for it.
  const workers = Math.min(Math.max(usableCores() - 1, 1), MOST_WORKERS);
  return { workers, places: 4, pagesOfPart: 64, queue: 128, waitMs: 1500 };
}
