import type { TrackedOrder } from "poshak/shared/api/orders";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";

export interface Awaited {
  heldUntil: number | undefined;
  /** Known only to the browser that ordered: tracking never gives it. */
  orderId: string | undefined;
}

/** Undefined unless the order awaits an online payment. `order` is null when the shop gave none. */
export function useAwaited(trackingId: string, order: TrackedOrder | null): Awaited | undefined {
  const { extras } = usePage().shop.features;
  const own = useStore(unpaidOrder);
  const orderId = own?.trackingId === (order?.trackingId ?? trackingId) ? own.orderId : undefined;
  if (order?.heldUntil) return { heldUntil: order.heldUntil, orderId };
  // Where the shop cannot say, what this browser last saw stands.
  const mayAwait =
    !order || (!extras && order.status === "Pending" && order.paymentStatus !== "Paid");
  return orderId && mayAwait ? { heldUntil: undefined, orderId } : undefined;
}
