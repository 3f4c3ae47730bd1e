import type { TrackedOrder } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { orderPromise } from "poshak/shared/text/promises";
import { AmountList, type AmountRow } from "poshak/shared/ui/amount-list";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./section.module.css";
import { TrackedLines } from "./tracked-lines";

export function OrderItems({ order }: { order: TrackedOrder }): ReactElement {
  const { items: t } = useMessages();
  const isOpen = order.deliveryToBeAdded && order.status !== "Cancelled";
  const toBeAdded = isOpen ? t.toBeAdded : null;
  const charge = order.freeDelivery ? t.free : order.deliveryCharge;
  const promise = orderPromise(order, usePage().locale);
  const amounts: AmountRow[] = [
    [t.delivery, order.deliveryToBeAdded ? toBeAdded : charge],
    [t.discount, order.discount ? -order.discount : null],
    [t.total, order.total],
  ];
  return (
    <section className={styles.section}>
      <h2 className={styles.heading}>{t.heading}</h2>
      <TrackedLines lines={order.lines} />
      <AmountList rows={amounts} />
      {isOpen && <p className={styles.small}>{t.notFinal}</p>}
      {promise && <p className={styles.small}>{promise}</p>}
    </section>
  );
}
