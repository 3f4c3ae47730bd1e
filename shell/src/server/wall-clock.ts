import type { RenderClock } from "poshak/internal/federation/render";

/** For a gateway that offers no clock, as one that has yet to be upgraded. */
export const WALL_CLOCK: RenderClock = {
  now: () => performance.now(),
  after(ms: number, ring: () => void): () => void {
    const timer = setTimeout(ring, ms);
    return () => clearTimeout(timer);
  },
};
