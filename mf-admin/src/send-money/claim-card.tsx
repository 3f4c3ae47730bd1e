import type { AdminClaim, ClaimState } from "@poshak/admin-contracts/send-money";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { Actions, Muted, Panel } from "../kit/layout";
import { CustomerLine } from "../orders/customer-line";
import { taka } from "../orders/wording";
import styles from "./claim-card.module.css";
import { ConfirmDialog } from "./confirm-dialog";
import { DeclineDialog } from "./decline-dialog";

const BADGES: Record<ClaimState, ReactElement> = {
  open: <Badge tone="warning">To check</Badge>,
  confirmed: <Badge tone="success">Confirmed</Badge>,
  rejected: <Badge tone="danger">Not found</Badge>,
  returned: <Badge>Sent back</Badge>,
};

export function ClaimCard(props: { claim: AdminClaim; showsOrder?: boolean }): ReactElement {
  const { claim, showsOrder } = props;
  const { state, wallet, order, phone, note, rivals, decidedBy } = claim;
  const [dialog, setDialog] = useState<"confirm" | "reject" | "return">();
  const close = (): void => setDialog(undefined);
  const amount = claim.received ?? claim.amount;
  const others = rivals.map((rival) =>
    rival.orderNumber ? `${rival.phone} (order ${rival.orderNumber})` : rival.phone,
  );

  return (
    <Panel
      title={amount === null ? wallet : `${taka(amount)} by ${wallet}`}
      text={formatDateTime(claim.at, "en")}
      actions={BADGES[state]}
      className={styles.card}
    >
      <p className={styles.id}>{claim.transactionId}</p>
      {showsOrder && (
        <>
          <p className={styles.order}>
            {order && <Link to={`/admin/orders/${order.id}`}>{`Order ${order.number}`}</Link>}
            {order?.status === "Cancelled" && <Badge tone="danger">Cancelled</Badge>}
            {!order && state !== "confirmed" && <Badge>No order</Badge>}
          </p>
          <CustomerLine name={claim.name} phone={phone} />
        </>
      )}
      {state === "open" && others.length > 0 && (
        <Notice tone="danger">
          {`The same id was also given by ${others.join(", ")}. See in your wallet who sent it.`}
        </Notice>
      )}
      {!showsOrder && (
        <Muted>{`The customer says that they sent this. ${whileUnchecked(order?.status)}`}</Muted>
      )}
      {note && <Muted>{note}</Muted>}
      {decidedBy && <Muted>{`Checked by ${decidedBy}`}</Muted>}
      {state === "open" && (
        <Actions>
          <Button size="small" onClick={() => setDialog("confirm")}>
            {order ? "It arrived" : "Put it on an order"}
          </Button>
          {!order && (
            <Button variant="secondary" size="small" onClick={() => setDialog("return")}>
              I sent it back
            </Button>
          )}
          <Button variant="secondary" size="small" onClick={() => setDialog("reject")}>
            Not found
          </Button>
        </Actions>
      )}
      {dialog === "confirm" && <ConfirmDialog claim={claim} onClose={close} />}
      {dialog && dialog !== "confirm" && (
        <DeclineDialog claim={claim} decision={dialog} onClose={close} />
      )}
    </Panel>
  );
}

function whileUnchecked(status: OrderStatus | undefined): string {
  if (status === "Pending" || status === "Processing")
    return "The order waits until you have checked.";
  return status === "Cancelled"
    ? "If it arrived, you owe it back."
    : "It counts once you have checked.";
}
