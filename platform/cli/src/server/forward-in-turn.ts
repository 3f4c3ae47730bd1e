import type { Forwarding } from "poshak/internal/federation/forwarding";
import type { BrowsingQueue } from "./browsing-queue";

/** Look-ups queue with browsing, so that a flood of made-up addresses never holds up an order. */
export function forwardInTurn(
  queue: BrowsingQueue,
  offered: () => Forwarding | undefined,
): Forwarding {
  return {
    async find(url, kind) {
      const leave = await new Promise<() => void>((start, reject) => {
        const refuse = (): void => reject(new Error("The shop is too busy to look up an address."));
        queue.add({ isWanted: () => true, start, refuse });
      });
      try {
        return await offered()?.find(url, kind);
      } finally {
        leave();
      }
    },
    missed: (url, visitorAddress) => offered()?.missed(url, visitorAddress),
  };
}
