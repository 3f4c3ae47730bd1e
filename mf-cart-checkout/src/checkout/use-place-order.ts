import type { OrderDraft, OrderOutcome } from "poshak/shared/api/place-order";
import { type Cart, lineKey } from "poshak/shared/cart/line";
import { forgetOrder } from "poshak/shared/cart/past-orders";
import { itemCount } from "poshak/shared/cart/totals";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { paymentPath } from "poshak/shared/contracts/payment-path";
import { cart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { useEffect, useRef, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { finding, forgetFinding } from "../attempt/finding";
import { loadOrderCall, sendOrder } from "../attempt/send-order";
import { settleAttempt } from "../attempt/settle-attempt";
import { useMessages } from "../messages/use-messages";
import { awaitPayment, followUnpaidOrder, settleUnpaidOrder } from "../payment/unpaid-order";
import { isAboutCode } from "../phone-code/use-code-step";
import { rememberDetails } from "../short-way/last-details";
import type { Basket } from "./basket";
import { finishOrder, successPath } from "./finish-order";
import type { FormErrors } from "./form-rules";

export interface Refusal {
  code: string | undefined;
  message: string;
  fields: FormErrors;
  /** By line key. */
  lines: Record<string, string>;
}

export interface Placing {
  /** Stays true after success, while the next page loads. */
  busy: boolean;
  /** Resolves with the shop's reason when the shopper can put the order right. Never rejects. */
  place(order: Omit<OrderDraft<string>, "lines">, lines: Cart): Promise<Refusal | undefined>;
}

/** `refresh` runs after a refusal and before the next try, which then shows today's figures. */
export function usePlaceOrder(basket: Basket, refresh: () => Promise<unknown>): Placing {
  const t = useMessages();
  const { extras } = usePage().shop.features;
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  // State lags a render behind, which a double click can beat.
  const sending = useRef(false);
  // If this fails, sending the order asks again.
  useEffect(() => void loadOrderCall().catch(() => undefined), []);

  function release(): void {
    sending.current = false;
    setBusy(false);
  }

  function goOn(placed: { orderId: string; trackingId: string }, cash: boolean): void {
    forgetFinding();
    toast.success(t.checkout.placed);
    navigate(cash ? successPath(placed.trackingId) : paymentPath(placed.orderId), {
      replace: cash,
    });
  }

  /** With the order found just as the form has it, the shopper need not know of the lost reply. */
  async function lookUp(): Promise<void> {
    const order = await settleAttempt(extras);
    if (order && finding.get()?.kind === "placed")
      return goOn(order, order.paymentMethod === "cod");
    if (!finding.get()?.trackingId) toast.error(t.failed);
    release();
  }

  function explain(refused: OrderOutcome & { placed: false }, lines: Cart): Refusal {
    const say = (text: string): string => t.checkout.refusal(refused.code ?? "", text) || t.failed;
    const refusal: Refusal = {
      code: refused.code,
      message: say(refused.message),
      fields: {},
      lines: {},
    };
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
    // Read with the lines: if it is found paid a moment from now, they must not be ordered again.
    const earlier = unpaidOrder.get();
    // The tap is answered on screen before the order is put together.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      // The shopper sees an earlier order before deciding on another.
      if (await settleAttempt(extras)) {
        await refresh();
        return void release();
      }
      // A backend with only the core calls would not refuse to replace an order that is paid.
      if (!extras) await followUnpaidOrder();
      // Another tab has bought or removed some of these pieces since the tap.
      if (itemCount(basket.current()) < itemCount(lines)) return void release();
      const outcome = await sendOrder({ ...order, replaces: earlier?.orderId }, lines).catch(
        () => undefined,
      );
      if (!outcome) {
        await lookUp();
      } else if (outcome.placed) {
        if (extras) rememberDetails();
        if (earlier) settleUnpaidOrder(earlier.orderId, "cancelled");
        if (earlier && extras) forgetOrder(earlier.trackingId);
        const { orderId, trackingId } = outcome;
        const cash = order.paymentMethod === "cod";
        const placed = { orderId, trackingId, total: order.total, lines };
        if (!outcome.recorded && cash) finishOrder(placed, "cash");
        else if (!outcome.recorded) awaitPayment(placed);
        goOn(outcome, cash);
      } else if (earlier && outcome.code === "earlier-order-stands") {
        toast.error(explain(outcome, lines).message);
        navigate(paymentPath(earlier.orderId));
      } else if (outcome.code) {
        if (!isAboutCode(outcome.code)) await refresh();
        release();
        return explain(outcome, lines);
      } else {
        toast.error(outcome.message || t.failed);
        if (!basket.piece) cart.clear();
        navigate("/");
      }
    } catch {
      toast.error(t.failed);
      release();
    }
  };

  return { busy, place };
}
