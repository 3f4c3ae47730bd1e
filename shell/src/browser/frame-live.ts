import { onAreaLive } from "../early/live-areas";

/** Toasts can be shown from then on. The frame is the first area to come alive. */
export const frameLive: Promise<void> = new Promise((resolve) => onAreaLive(resolve));
