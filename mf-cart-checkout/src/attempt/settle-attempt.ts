import { isApiError } from "poshak/shared/api/api-error";
import type { AttemptedOrder } from "poshak/shared/api/order-attempt";
import { type Cart, findLine } from "poshak/shared/cart/line";
import { forgetOrder, rememberOrder } from "poshak/shared/cart/past-orders";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { api } from "poshak/shared/runtime/api";
import { cart } from "poshak/shared/runtime/cart";
import { isBuyNow } from "../checkout/basket";
import { publishOrderPlaced } from "../checkout/checkout-events";
import { clearDraft, draftStore } from "../checkout/draft";
import { takeOutOfBasket } from "../checkout/finish-order";
import { awaitPayment, settleUnpaidOrder } from "../payment/unpaid-order";
import { forgetCode } from "../phone-code/awaited-code";
import { forgetOrdered } from "../send-money/wallet-draft";
import { rememberDetails } from "../short-way/last-details";
import { type Attempt, detailsOf, endAttempt, openAttempt } from "./attempt";
import { report } from "./finding";

/**
 * Asks the shop about the open attempt, if there is one, and brings the cart and the recent orders
 * into line with the answer. Gives the order that it made. Rejects while that stays unknown.
 */
export async function settleAttempt(canAsk: boolean): Promise<AttemptedOrder | undefined> {
  const attempt = openAttempt();
  if (!attempt) return;
  const order = canAsk ? await ask(attempt) : "unknowable";
  if (order === "unknowable") return void report(order);
  if (endAttempt(attempt.key)) {
    if (order) adopt(order, attempt);
    else report("not-placed");
  }
  return order ?? undefined;
}

async function ask(attempt: Attempt): Promise<AttemptedOrder | null | "unknowable"> {
  const { settleOrderAttempt } = await import("poshak/shared/api/order-attempt");
  const draft = draftStore.get();
  const typed = { ...draft, cityId: Number(draft.cityId) || undefined };
  try {
    return await settleOrderAttempt(api, attempt.key, isCorrected(attempt) ? typed : undefined);
  } catch (error) {
    const status = isApiError(error) ? error.status : undefined;
    // An older API has no such call.
    if (status === 404) return "unknowable";
    // Details that the shop cannot read must not stand in the way of the answer.
    if (status === 400) return settleOrderAttempt(api, attempt.key);
    throw error;
  }
}

function adopt(order: AttemptedOrder, attempt: Attempt): void {
  const { orderId, trackingId, total, placedAt } = order;
  const lines = attempt.sent?.lines ?? linesInCart(order);
  const corrected = isCorrected(attempt);
  rememberDetails();
  const cancelled = order.status === "Cancelled";
  forgetCode();
  if (cancelled) report("cancelled", trackingId);
  else report(corrected ? "placed-as-sent" : "placed", trackingId);

  forgetOrdered();

  // The order replaced any that was still unpaid.
  const earlier = unpaidOrder.get();
  if (earlier && earlier.orderId !== orderId) {
    settleUnpaidOrder(earlier.orderId, "cancelled");
    forgetOrder(earlier.trackingId);
  }

  // Nothing was bought by a cancelled order, so its pieces stay to be ordered again.
  if (!cancelled && order.paymentMethod === "cod") {
    takeOutOfBasket(lines, trackingId);
    if ((isBuyNow(lines) || cart.get().length === 0) && !corrected) clearDraft();
    publishOrderPlaced({ trackingId, lines, total, payment: "cash" });
  } else if (!cancelled) {
    awaitPayment({ orderId, trackingId, total, lines });
  }
  rememberOrder({ trackingId, total, placedAt, proof: orderId });
}

function isCorrected({ sent }: Attempt): boolean {
  return sent !== undefined && sent.details !== detailsOf(draftStore.get());
}

function linesInCart(order: AttemptedOrder): Cart {
  return order.lines.flatMap(({ quantity, ...id }) => {
    const line = findLine(cart.get(), id);
    return line ? { ...line, quantity } : [];
  });
}
