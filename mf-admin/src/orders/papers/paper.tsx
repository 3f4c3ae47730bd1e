import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import type { ReactElement, ReactNode } from "react";
import { placeOf } from "../wording";
import styles from "./paper.module.css";

interface PaperProps {
  title: string;
  order: AdminOrder;
  children: ReactNode;
}

/** One printed sheet: who it is from, who it is for, and how to track it. */
export function Paper({ title, order, children }: PaperProps): ReactElement {
  const { shop, origin } = usePage();
  const { phone, email, address } = shop.contacts;
  const { tradeLicence, dbid } = shop.registration;
  const numbers = [tradeLicence && `Trade licence ${tradeLicence}`, dbid && `DBID ${dbid}`];
  const isVoid = order.status === "Cancelled" || order.status === "Returned";
  return (
    <article aria-label={`${title} ${order.number}`} className={styles.paper}>
      <div className={styles.head}>
        <div>
          <p className={styles.shop}>{shop.name}</p>
          <p className={styles.small}>{address}</p>
          <p className={styles.small}>{[phone, email].filter(Boolean).join(" · ")}</p>
        </div>
        <div>
          <h2>{`${title} ${order.number}`}</h2>
          <p className={styles.small}>{formatDate(order.placedAt, "en")}</p>
          {isVoid && <strong>{order.status}</strong>}
        </div>
      </div>
      <address className={styles.recipient}>
        <p className={styles.label}>Deliver to</p>
        <strong>{order.name}</strong>
        <p>{order.phone}</p>
        <p>{placeOf(order)}</p>
      </address>
      {children}
      <div className={styles.small}>
        <p>{`Track this order at ${origin}/order-tracking with ${order.trackingId}.`}</p>
        <p>{numbers.filter(Boolean).join(" · ")}</p>
      </div>
    </article>
  );
}
