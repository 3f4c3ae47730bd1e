import { pastOrders } from "poshak/shared/cart/past-orders";
import { useStore } from "poshak/shared/runtime/stored";
import { useLocation } from "react-router-dom";

export interface Proofs {
  /** What this browser has kept for the order. */
  stored: string | undefined;
  /** The key of the private link that opened the page, until it has been checked. */
  linked: string | undefined;
}

export function useProofs(trackingId: string): Proofs {
  // The router's first location is the one that the server saw, which has no fragment.
  const hash = useLocation().hash || window.location.hash;
  return {
    stored: useStore(pastOrders).find((past) => past.trackingId === trackingId)?.proof,
    // Whatever a mail program has added to its end is not part of it.
    linked: /^#key=([0-9a-f]{0,32})/.exec(hash)?.[1],
  };
}
