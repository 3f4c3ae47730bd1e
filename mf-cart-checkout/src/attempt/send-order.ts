import type { OrderDraft, OrderOutcome } from "poshak/shared/api/place-order";
import type { Cart } from "poshak/shared/cart/line";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { writeCart } from "poshak/shared/cart/stored-cart";
import { newRequestKey } from "poshak/shared/forms/request-key";
import { api } from "poshak/shared/runtime/api";
import { draftStore } from "../checkout/draft";
import { piecesOf } from "../lines/pieces-of";
import { noteOrdered } from "../send-money/wallet-draft";
import { beginAttempt, detailsOf, endAttempt, openAttempt } from "./attempt";
import { forgetFinding } from "./finding";

/** After this long, the same things ordered again are taken for another purchase. */
const REPEAT_MS = 60 * 60_000;

type Answer = OrderOutcome & {
  /** Another tab learnt of the order while this one waited, and has dealt with the cart. */
  recorded: boolean;
};

/** The call and its schemas are not needed to show the form, and come while it is filled in. */
export function loadOrderCall(): Promise<typeof import("poshak/shared/api/place-order")> {
  return import("poshak/shared/api/place-order");
}

/** Rejects when no answer came, and then leaves the attempt open. */
export async function sendOrder(
  order: Omit<OrderDraft<string>, "lines">,
  lines: Cart,
): Promise<Answer> {
  const { placeOrder } = await loadOrderCall();
  const details = detailsOf(draftStore.get());
  const repeated = repeatedKey(lines, details);
  const key = repeated ?? newRequestKey();
  if (!repeated) beginAttempt(key, { lines, details, at: Date.now() });
  forgetFinding();
  noteOrdered(order.sent);
  const outcome = await placeOrder(api, { ...order, lines: writeCart(lines) }, key);
  // A refused repeat may have been turned away before its key was read, so the doubt remains.
  const wasOpen = (outcome.placed || !repeated) && endAttempt(key);
  // A logout ends an attempt too, but leaves no recent order.
  const isKnown =
    outcome.placed && pastOrders.get().some((past) => past.trackingId === outcome.trackingId);
  return { ...outcome, recorded: !wasOpen && isKnown };
}

/** An attempt is still open if the backend cannot be asked, or another tab has just begun one. */
function repeatedKey(lines: Cart, details: string): string | undefined {
  const { key, sent } = openAttempt() ?? {};
  if (!sent || Date.now() - sent.at > REPEAT_MS) return undefined;
  return sent.details === details && piecesOf(sent.lines) === piecesOf(lines) ? key : undefined;
}
