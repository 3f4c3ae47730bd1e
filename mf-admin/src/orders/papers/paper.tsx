import type { AdminOrder } from "@poshak/admin-contracts/orders";
import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { type ReactElement, type ReactNode, use } from "react";
import { placeOf } from "../wording";
import styles from "./paper.module.css";
import { PaperLook } from "./paper-look";
import print from "./print.module.css";

interface PaperProps {
  title: string;
  order: AdminOrder;
  /** The order's, unless the sheet is about one of its parcels. */
  number?: string;
  /** The shop's VAT number. */
  bin?: string | null;
  children: ReactNode;
}

/** One printed sheet: who it is from, who it is for, and how to track it. */
export function Paper(props: PaperProps): ReactElement {
  const { title, order, number = order.number, bin, children } = props;
  const { shop, origin } = usePage();
  const { logo, tokens } = use(PaperLook);
  const { phone, email, address } = shop.contacts;
  const { tradeLicence, dbid } = shop.registration;
  const numbers = [tradeLicence && `Trade licence ${tradeLicence}`, dbid && `DBID ${dbid}`];
  const isVoid = order.status === "Cancelled" || order.status === "Returned";
  return (
    <article
      aria-label={`${title} ${number}`}
      className={clsx(styles.paper, print.text)}
      style={tokens}
    >
      <div className={styles.head}>
        <div>
          {logo && <img src={logo} alt="" className={styles.logo} />}
          <p className={logo ? undefined : styles.shop}>{shop.name}</p>
          <p className={styles.small}>{address}</p>
          <p className={styles.small}>{[phone, email].filter(Boolean).join(" · ")}</p>
          {bin && <p className={styles.small}>{`BIN ${bin}`}</p>}
        </div>
        <div>
          <h2>{`${title} ${number}`}</h2>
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
