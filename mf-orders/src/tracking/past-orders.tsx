import type { TrackedOrder } from "poshak/shared/api/orders";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { PastOrder } from "./past-order";
import styles from "./past-orders.module.css";

export function PastOrders({ shown }: { shown: TrackedOrder | null }): ReactElement | null {
  const t = useMessages().past;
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
        {orders.map((past) => (
          <PastOrder key={past.trackingId} {...past} shown={shown} />
        ))}
      </ul>
    </section>
  );
}
