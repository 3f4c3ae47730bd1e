import { type SizeOffer, sizeOffersSchema } from "@poshak/admin-contracts/orders";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { adminCall, failureMessage } from "../../kit/admin-call";

const TYPING_PAUSE_MS = 200;

interface Offers {
  sizes: SizeOffer[];
  /** Why there are none, once that is known. */
  notice?: string;
}

/** The sizes that match a search or, without one, those of the products already on the order. */
export function useSizeOffers(search: string, orderId: number | undefined): Offers {
  const { value, failed, error } = useFetched(
    search || orderId ? { search, orderId } : undefined,
    fetchOffers,
    { pauseMs: search ? TYPING_PAUSE_MS : 0 },
  );
  return value ?? { sizes: [], notice: failed ? failureMessage(error) : undefined };
}

async function fetchOffers(query: { search: string; orderId?: number }): Promise<Offers> {
  const sizes = await adminCall({ path: "/api/v1/admin/order-items", query }, sizeOffersSchema);
  return query.search && sizes.length === 0 ? { sizes, notice: "No product matches." } : { sizes };
}
