import type { Hold } from "poshak/shared/api/payments";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import styles from "./open-payment.module.css";

interface RecipientProps {
  details: NonNullable<Hold["details"]>;
  city: string | null;
  /** The order's checkout. Only the browser that ordered has the pieces and the form for it. */
  changeAt: string | undefined;
}

export function Recipient({ details, city, changeAt }: RecipientProps): ReactElement {
  const t = useMessages().payment;
  return (
    <div className={styles.recipient}>
      <p className={layout.small}>{t.deliverTo}</p>
      <p>{`${details.name}, ${details.phone}`}</p>
      <p>{[details.address, city, details.postcode].filter(Boolean).join(", ")}</p>
      {changeAt && (
        <Link to={changeAt} className={layout.small}>
          {t.change}
        </Link>
      )}
    </div>
  );
}
