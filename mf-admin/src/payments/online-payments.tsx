import type { OnlinePayment } from "@poshak/admin-contracts/payments";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { Actions, Muted, Panel } from "../kit/layout";
import type { OrderDesk } from "../orders/detail/use-order-desk";
import { channelName, taka } from "../orders/wording";
import { FeeDialog } from "./fee-dialog";
import styles from "./online-payments.module.css";
import { RefundDialog } from "./refund-dialog";

const REFUND_STATES = {
  pending: { tone: "warning", label: "Refund under way" },
  done: { tone: "success", label: "Refunded" },
  failed: { tone: "danger", label: "Refund failed" },
} as const;

interface OnlinePaymentsProps {
  desk: OrderDesk;
  payments: OnlinePayment[];
  /** Only the owner can refund, or enter a fee. */
  canRefund: boolean;
}

/** What payment providers took for an order, and the way to give it back. */
export function OnlinePayments(props: OnlinePaymentsProps): ReactElement | null {
  const { desk, payments, canRefund } = props;
  const [refunding, setRefunding] = useState<OnlinePayment>();
  const [feeOf, setFeeOf] = useState<OnlinePayment>();
  if (payments.length === 0) return null;
  return (
    <Panel title="Online payments">
      {payments.map((payment) => (
        <div key={payment.id} className={styles.payment}>
          <PaymentRecord payment={payment} />
          {canRefund && (
            <Actions>
              {payment.refundable > 0 && (
                <Button variant="secondary" size="small" onClick={() => setRefunding(payment)}>
                  Refund online
                </Button>
              )}
              {payment.fee !== undefined && (
                <Button variant="quiet" size="small" onClick={() => setFeeOf(payment)}>
                  {payment.fee === null ? "Enter the fee" : "Correct the fee"}
                </Button>
              )}
            </Actions>
          )}
        </div>
      ))}
      {refunding && (
        <RefundDialog desk={desk} payment={refunding} onClose={() => setRefunding(undefined)} />
      )}
      {feeOf && (
        <FeeDialog orderId={desk.order.id} payment={feeOf} onClose={() => setFeeOf(undefined)} />
      )}
    </Panel>
  );
}

function PaymentRecord({ payment }: { payment: OnlinePayment }): ReactElement {
  const { shop } = usePage();
  return (
    <>
      <div className={styles.entry}>
        <strong>{`${taka(payment.amount)} through ${channelName(payment.provider, shop)}`}</strong>
        <Muted>{`${formatDateTime(payment.at, "en")} · ${payment.reference}`}</Muted>
        <Muted>
          {typeof payment.fee === "number" ? `Fee: ${taka(payment.fee)}` : "Fee not known"}
        </Muted>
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
