import type { OrderDraft, OrderOutcome } from "poshak/shared/api/place-order";
import { type Cart, lineKey } from "poshak/shared/cart/line";
import { writeCart } from "poshak/shared/cart/stored-cart";
import { cart } from "poshak/shared/runtime/cart";
import { useRef, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import { awaitPayment, giveUpUnpaidOrder } from "../payment/unpaid-order";
import { finishOrder, type PlacedOrder, paymentPath, successPath } from "./finish-order";
import type { FormErrors } from "./form-rules";
import { sendOrder } from "./send-order";

export interface Refusal {
  message: string;
  fields: FormErrors;
  /** By line key. */
  lines: Record<string, string>;
}

export interface Placing {
  /** Stays true after success, while the next page loads. */
  busy: boolean;
  /** Resolves with the shop's reason when the shopper can put the order right. Never rejects. */
  place(order: Omit<OrderDraft, "lines">, lines: Cart): Promise<Refusal | undefined>;
}

/** `refresh` runs after a refusal and before the next try, which then shows today's figures. */
export function usePlaceOrder(refresh: () => Promise<unknown>): Placing {
  const t = useMessages();
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  // State lags a render behind, which a double click can beat.
  const sending = useRef(false);

  function release(): void {
    sending.current = false;
    setBusy(false);
  }

  function goOn(placed: PlacedOrder, cash: boolean): void {
    toast.success(t.checkout.placed);
    if (cash) finishOrder(placed);
    else awaitPayment(placed);
    navigate(cash ? successPath(placed.trackingId) : paymentPath(placed.orderId), {
      replace: cash,
    });
  }

  function explain(refused: OrderOutcome & { placed: false }, lines: Cart): Refusal {
    const say = (text: string): string => t.checkout.refusal(refused.code ?? "", text) || t.failed;
    const message = refused.code === "key-reused" ? t.checkout.alreadyPlaced : say(refused.message);
    const refusal: Refusal = { message, fields: {}, lines: {} };
    for (const problem of refused.problems) {
      const line = lines[problem.line ?? -1];
      if (line) refusal.lines[lineKey(line)] = say(problem.message);
      if (problem.field) refusal.fields[problem.field as keyof FormErrors] = say(problem.message);
    }
    return refusal;
  }

  const place: Placing["place"] = async (order, lines) => {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    // The tap is answered on screen before the order is put together.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      const kept = await giveUpUnpaidOrder();
      if (kept) return void navigate(paymentPath(kept));
      const outcome = await sendOrder({ ...order, lines: writeCart(lines) });
      if (outcome.placed) {
        const { orderId, trackingId } = outcome;
        goOn({ orderId, trackingId, total: order.total, lines }, order.paymentMethod === "cod");
      } else if (outcome.code) {
        await refresh();
        release();
        return explain(outcome, lines);
      } else {
        toast.error(outcome.message || t.failed);
        cart.clear();
        navigate("/");
      }
    } catch {
      toast.error(t.failed);
      release();
    }
  };

  return { busy, place };
}
