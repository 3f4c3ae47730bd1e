import { type OrderDraft, type OrderOutcome, placeOrder } from "poshak/shared/api/place-order";
import { api } from "poshak/shared/runtime/api";
import { dropOrderKey, takeOrderKey, unansweredKey } from "./order-key";

/** Rejects when no answer came, and then keeps the key for the next try. */
export async function sendOrder(order: OrderDraft): Promise<OrderOutcome> {
  const isRetry = unansweredKey.get() !== null;
  const outcome = await placeOrder(api, order, takeOrderKey());
  // A refused retry may have been turned away before its key was read, so the doubt remains.
  if (outcome.placed || outcome.code === "key-reused" || !isRetry) dropOrderKey();
  return outcome;
}
