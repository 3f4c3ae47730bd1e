import type { TrackedOrder } from "poshak/shared/api/orders";
import { rememberOrder } from "poshak/shared/cart/past-orders";
import type { OwnOrder, ProvenOrder } from "poshak/shared/contracts/order-requests";
import { type Fetched, useFetched } from "poshak/shared/hooks/use-fetched";
import { useEffect, useEffectEvent, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { lookAtOrder } from "./calls";
import { useProofs } from "./use-proofs";

export interface Proved {
  proven: ProvenOrder;
  own: OwnOrder;
}

export interface Ownership extends Fetched<Proved | null> {
  /** What came of the private link that the page was opened by, if it was. */
  link: "good" | "bad" | undefined;
}

/**
 * Shows the shop this browser's proof, or the key in a private link. A good key is kept with the
 * recent orders, which logging out erases, and any key then leaves the address.
 */
export function useOwnOrder(order: TrackedOrder): Ownership {
  const { trackingId, total } = order;
  const location = useLocation();
  const navigate = useNavigate();
  const [link, setLink] = useState<Ownership["link"]>();
  const { stored, linked } = useProofs(trackingId);
  const proofs = [...new Set([stored, linked])].filter((proof) => typeof proof === "string");

  const fetched = useFetched(proofs.length > 0 ? proofs : undefined, async (_, signal) => {
    const proved = await firstAccepted(trackingId, proofs);
    if (linked !== undefined && !signal.aborted) leaveLink(proved);
    return proved;
  });

  function leaveLink(proved: Proved | null): void {
    if (proved && proved.proven.proof !== stored) {
      rememberOrder({ ...proved.proven, total, placedAt: proved.own.placedAt });
    }
    setLink(proved ? "good" : "bad");
    navigate({ search: location.search }, { replace: true, state: { keepData: true } });
  }

  // The order may have been tracked again, and staff may have answered meanwhile.
  const [seen, setSeen] = useState(order);
  const lookAgain = useEffectEvent(() => void fetched.refetch());
  useEffect(() => {
    if (seen === order) return;
    setSeen(order);
    lookAgain();
  }, [seen, order]);

  return { ...fetched, link };
}

async function firstAccepted(trackingId: string, proofs: string[]): Promise<Proved | null> {
  for (const proof of proofs) {
    const own = await lookAtOrder({ trackingId, proof });
    if (own) return { proven: { trackingId, proof }, own };
  }
  return null;
}
