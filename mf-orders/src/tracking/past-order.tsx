import { X } from "lucide-react";
import type { TrackedOrder } from "poshak/shared/api/orders";
import { forgetOrder } from "poshak/shared/cart/past-orders";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import { PaymentOffers } from "../order/payment-offers";
import section from "../order/section.module.css";
import { trackingPath } from "../order/tracking-path";
import { useAwaited } from "../order/use-awaited";
import styles from "./past-orders.module.css";
import { stopOf } from "./stop-of";

interface PastOrderProps {
  trackingId: string;
  placedAt: number;
  /** The order that the page reports on, which need not be asked about or offered again. */
  shown: TrackedOrder | null;
}

/** Its total and state come from the shop, since both may have changed since it was placed. */
export function PastOrder({ trackingId, placedAt, shown }: PastOrderProps): ReactElement {
  const t = useMessages();
  const { locale } = usePage();
  const isShown = shown?.trackingId === trackingId;
  const { value } = useFetched(isShown ? undefined : trackingId, async (id) =>
    (await import("poshak/shared/api/orders")).trackOrder(api, id, locale),
  );
  const order = isShown ? shown : (value ?? null);
  const awaited = useAwaited(trackingId, order);
  const state = awaited
    ? t.unpaid.status
    : order && (stopOf(order, t)?.title ?? t.status(order.status));
  return (
    <li className={styles.entry}>
      <div className={styles.order}>
        <Link to={trackingPath(trackingId)} className={styles.link} onClick={() => scrollTo(0, 0)}>
          <span translate="no">{trackingId}</span>
          <span className={section.small}>
            {[formatDate(placedAt, locale), state].filter(Boolean).join(" · ")}
          </span>
        </Link>
        {order && (
          <span className={styles.total}>
            <Price amount={order.total} />
            {order.deliveryToBeAdded && (
              <span className={section.small}>{t.items.plusDelivery}</span>
            )}
          </span>
        )}
        <IconButton label={t.past.forget(trackingId)} onClick={() => forgetOrder(trackingId)}>
          <X size={18} />
        </IconButton>
      </div>
      {awaited && !isShown && <PaymentOffers {...awaited} />}
    </li>
  );
}
