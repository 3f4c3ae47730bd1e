import type { Hold } from "poshak/shared/api/payments";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import styles from "./open-payment.module.css";

interface RecipientProps {
  details: NonNullable<Hold["details"]>;
  city: string | null;
  /** Only the browser that ordered has the cart and the form with which to order again. */
  canChange: boolean;
}

export function Recipient({ details, city, canChange }: RecipientProps): ReactElement {
  const t = useMessages().payment;
  return (
    <div className={styles.recipient}>
      <p className={layout.small}>{t.deliverTo}</p>
      <p>{`${details.name}, ${details.phone}`}</p>
      <p>{[details.address, city, details.postcode].filter(Boolean).join(", ")}</p>
      {canChange && (
        <Link to="/checkout" className={layout.small}>
          {t.change}
        </Link>
      )}
    </div>
  );
}
