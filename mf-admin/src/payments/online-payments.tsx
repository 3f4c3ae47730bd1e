import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { type OnlinePayment, onlinePaymentSchema } from "poshak/shared/contracts/payments";
import { formatDateTime } from "poshak/shared/text/date";
import { formatMoney } from "poshak/shared/text/money";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { ErrorState } from "poshak/shared/ui/error-state";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { Muted, Panel } from "../kit/layout";
import styles from "./online-payments.module.css";
import { RefundDialog } from "./refund-dialog";

const REFUND_STATES = {
  pending: { tone: "warning", label: "Refund under way" },
  done: { tone: "success", label: "Refunded" },
  failed: { tone: "danger", label: "Refund failed" },
} as const;

const taka = (amount: number): string => formatMoney(toPoisha(amount), "en");

interface OnlinePaymentsProps {
  orderId: number;
  refundDue: Poisha;
  /** Only the owner can refund. */
  canRefund?: boolean;
  onChanged(): void;
}

/** What Stripe and SSLCommerz took for an order, and the way to give it back. */
export function OnlinePayments(props: OnlinePaymentsProps): ReactElement | null {
  const { orderId, refundDue, canRefund = true, onChanged } = props;
  const path = `/api/v1/admin/orders/${orderId}/online-payments`;
  const [payments, setPayments] = useState<OnlinePayment[] | "failed">([]);
  const [refunding, setRefunding] = useState<OnlinePayment>();
  const load = useCallback(
    (): Promise<void> =>
      adminCall({ path }, z.array(onlinePaymentSchema)).then(setPayments, () =>
        setPayments("failed"),
      ),
    [path],
  );
  useEffect(() => void load(), [load]);

  function asked(): void {
    void load();
    onChanged();
  }

  if (payments === "failed") {
    return (
      <ErrorState title="Online payments could not be loaded" retryLabel="Retry" onRetry={load} />
    );
  }
  if (payments.length === 0) return null;
  return (
    <Panel title="Online payments">
      {payments.map((payment) => (
        <div key={payment.id} className={styles.payment}>
          <PaymentRecord payment={payment} />
          {canRefund && payment.refundable > 0 && (
            <Button variant="secondary" size="small" onClick={() => setRefunding(payment)}>
              Refund online
            </Button>
          )}
        </div>
      ))}
      {refunding && (
        <RefundDialog
          path={path}
          payment={refunding}
          refundDue={refundDue}
          onAsked={asked}
          onClose={() => setRefunding(undefined)}
        />
      )}
    </Panel>
  );
}

function PaymentRecord({ payment }: { payment: OnlinePayment }): ReactElement {
  const provider = payment.provider === "stripe" ? "Stripe" : "SSLCommerz";
  return (
    <>
      <div className={styles.entry}>
        <strong>{`${taka(payment.amount)} through ${provider}`}</strong>
        <Muted>{`${formatDateTime(payment.at, "en")} · ${payment.reference}`}</Muted>
      </div>
      {payment.refunds.map(({ id, amount, state, reason, failure, at }) => (
        <div key={id} className={styles.entry}>
          <span>
            <Badge tone={REFUND_STATES[state].tone}>{REFUND_STATES[state].label}</Badge>
            {` ${taka(amount)}`}
          </span>
          <Muted>{[formatDateTime(at, "en"), reason, failure].filter(Boolean).join(" · ")}</Muted>
        </div>
      ))}
    </>
  );
}
