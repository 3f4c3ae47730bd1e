import type { PaymentKind } from "poshak/shared/contracts/order-states";
import { formatDateTime } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { Actions, Muted, Panel } from "../../kit/layout";
import { channelName, METHOD_NAMES, taka } from "../wording";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

const KIND_NAMES: Record<PaymentKind, string> = {
  advance: "Advance",
  cash: "Collected",
  online: "Paid online",
  refund: "Refund",
};

export function PaymentsPanel({ desk }: { desk: OrderDesk }): ReactElement {
  const { order, can } = desk;
  return (
    <Panel title="Payment" text={`${METHOD_NAMES[order.paymentMethod]} · ${order.paymentStatus}`}>
      {order.payments.length > 0 && (
        <ul className={styles.entries}>
          {order.payments.map(({ id, kind, method, reference, amount, at }) => (
            <li key={id}>
              <div className={styles.split}>
                <span>{`${KIND_NAMES[kind]} · ${channelName(method)}`}</span>
                <span>{taka(amount)}</span>
              </div>
              <Muted>{[formatDateTime(at, "en"), reference].filter(Boolean).join(" · ")}</Muted>
            </li>
          ))}
        </ul>
      )}
      {(can("advance") || can("refund")) && (
        <Actions>
          <DialogButton desk={desk} opens="advance" action="advance">
            Record an advance
          </DialogButton>
          <DialogButton desk={desk} opens="refund" action="refund">
            Record a refund
          </DialogButton>
        </Actions>
      )}
    </Panel>
  );
}
