import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { isOpen } from "@poshak/admin-contracts/parcel";
import { isUnverified } from "@poshak/admin-contracts/phone-proof";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import { Badge, type BadgeTone } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import styles from "./badges.module.css";
import { PARCEL_STATE_NAMES } from "./wording";

const STATUS_TONES: Record<OrderStatus, BadgeTone> = {
  Pending: "warning",
  Processing: "neutral",
  Shipped: "neutral",
  Delivered: "neutral",
  Completed: "success",
  Cancelled: "danger",
  Returned: "danger",
};

export function OrderBadges({ order }: { order: AdminOrder }): ReactElement {
  const replacements = order.parcels.filter((parcel) => parcel.exchange > 0 && isOpen(parcel));
  return (
    <span className={styles.badges}>
      <Badge tone={STATUS_TONES[order.status]}>{order.status}</Badge>
      {replacements.map(({ number, state }) => (
        <Badge
          key={number}
          tone="warning"
        >{`${number} ${PARCEL_STATE_NAMES[state].toLowerCase()}`}</Badge>
      ))}
      {isUnverified(order.phoneProof) && order.actions.includes("cancel") && (
        <Badge tone="warning">Unverified</Badge>
      )}
      {order.attention && <Badge tone="danger">On hold</Badge>}
      {order.claimState === "open" && <Badge tone="warning">Payment to check</Badge>}
      {order.claimState === "rejected" && order.amountDue > 0 && (
        <Badge tone="danger">Payment not found</Badge>
      )}
      {order.refundDue > 0 && <Badge tone="warning">Refund due</Badge>}
      {order.actions.includes("switch-to-cash") && <Badge>Awaiting payment</Badge>}
    </span>
  );
}

/** How this phone's other orders ended. */
export function PhoneRecord({ order }: { order: AdminOrder }): ReactElement {
  const { delivered, refused, isBlocked } = order.phoneRecord;
  return (
    <span className={styles.record}>
      <span>{`${delivered} delivered`}</span>
      <span className={refused > 0 ? styles.bad : undefined}>{`${refused} refused`}</span>
      {isBlocked && <span className={styles.bad}>Blocked</span>}
    </span>
  );
}
