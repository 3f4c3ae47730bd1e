import { CardNumberElement, useElements, useStripe } from "@stripe/react-stripe-js";
import { addCardPayment } from "poshak/shared/api/payments";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoneyExact } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { successPath } from "../../checkout/finish-order";
import { useMessages } from "../../messages/use-messages";
import layout from "../../summary/columns.module.css";
import type { PaymentProps } from "../payment-props";
import { settleUnpaidOrder } from "../unpaid-order";
import { CardFields } from "./card-fields";
import { payByCard, UNKNOWN } from "./pay-by-card";

export function CardForm({ orderId, order }: PaymentProps): ReactElement {
  const t = useMessages().payment;
  const { locale, reload } = usePage();
  const navigate = useNavigate();
  const stripe = useStripe();
  const elements = useElements();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  // Once the card is charged, another press only repeats the recording.
  const [transactionId, setTransactionId] = useState<string>();
  const cardOrder = { orderId, total: order.total, email: order.email || UNKNOWN };

  async function record(id: string): Promise<void> {
    setTransactionId(id);
    const trackingId = await addCardPayment(api, cardOrder, id).catch(() => null);
    if (trackingId === null) {
      toast.error(t.notRecorded);
      return setBusy(false);
    }
    toast.success(t.done);
    settleUnpaidOrder(orderId, "paid");
    navigate(successPath(trackingId), { replace: true });
  }

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const card = elements?.getElement(CardNumberElement);
    if (!stripe || !card || busy) return;
    const holder = String(new FormData(event.currentTarget).get("holder"));
    const payment = { stripe, card, holder, order: cardOrder, phone: order.phone };
    setBusy(true);
    setError(undefined);
    try {
      await record(transactionId ?? (await payByCard(payment, t)));
    } catch (failure) {
      const message = (failure instanceof Error && failure.message) || t.failed;
      setError(message);
      setBusy(false);
      // The order may have been paid in another tab, or have expired.
      if (message === t.notStarted) await reload();
    }
  }

  const label = transactionId ? t.confirmAgain : t.pay(formatMoneyExact(order.total, locale));
  return (
    <form method="post" onSubmit={submit} className={layout.stack}>
      <CardFields />
      {error && (
        <Notice tone="danger" role="alert">
          {error}
        </Notice>
      )}
      {transactionId && (
        <Notice tone="success" role="status">
          {t.transaction(transactionId)}
        </Notice>
      )}
      <Button type="submit" block busy={busy} disabled={!stripe}>
        {busy ? t.processing : label}
      </Button>
    </form>
  );
}
