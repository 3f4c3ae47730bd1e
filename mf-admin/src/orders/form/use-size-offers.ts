import { type SizeOffer, sizeOffersSchema } from "poshak/shared/contracts/admin-orders";
import { useEffect, useState } from "react";
import { adminCall, failureMessage } from "../../kit/admin-call";

const TYPING_PAUSE_MS = 200;

interface Offers {
  sizes: SizeOffer[];
  /** Why there are none, once that is known. */
  notice?: string;
}

/** The sizes that match a search or, without one, those of the products already on the order. */
export function useSizeOffers(search: string, orderId: number | undefined): Offers {
  const [offers, setOffers] = useState<Offers>({ sizes: [] });
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<Offers> {
      const request = { path: "/api/v1/admin/order-items", query: { search, orderId } };
      try {
        const sizes = search || orderId ? await adminCall(request, sizeOffersSchema) : [];
        return search && sizes.length === 0 ? { sizes, notice: "No product matches." } : { sizes };
      } catch (error) {
        return { sizes: [], notice: failureMessage(error) };
      }
    }
    const timer = setTimeout(
      () => load().then((loaded) => isCurrent && setOffers(loaded)),
      search ? TYPING_PAUSE_MS : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search, orderId]);
  return offers;
}
