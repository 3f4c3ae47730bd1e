import { X } from "lucide-react";
import { forgetOrder, pastOrders } from "poshak/shared/cart/past-orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { formatDate } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { trackingPath } from "../order/tracking-path";
import styles from "./past-orders.module.css";

export function PastOrders(): ReactElement | null {
  const t = useMessages().past;
  const { locale } = usePage();
  const orders = useStore(pastOrders);
  if (orders.length === 0) return null;
  return (
    <section className={section.section} aria-label={t.heading}>
      <div className={styles.header}>
        <div>
          <h2 className={section.heading}>{t.heading}</h2>
          <p className={section.small}>{t.text}</p>
        </div>
        <Button variant="quiet" size="small" onClick={() => pastOrders.update(() => [])}>
          {t.forgetAll}
        </Button>
      </div>
      <ul className={styles.list}>
        {orders.map(({ trackingId, placedAt, total }) => (
          <li key={trackingId} className={styles.order}>
            <Link
              to={trackingPath(trackingId)}
              className={styles.link}
              onClick={() => scrollTo(0, 0)}
            >
              <span translate="no">{trackingId}</span>
              <span className={section.small}>{formatDate(placedAt, locale)}</span>
            </Link>
            <Price amount={total} />
            <IconButton label={t.forget(trackingId)} onClick={() => forgetOrder(trackingId)}>
              <X size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
