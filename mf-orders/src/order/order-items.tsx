import type { TrackedOrder } from "poshak/shared/api/orders";
import { AmountList, type AmountRow } from "poshak/shared/ui/amount-list";
import { OrderLine, OrderLineList } from "poshak/shared/ui/order-line";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./section.module.css";

export function OrderItems({ order }: { order: TrackedOrder }): ReactElement {
  const { items: t, term } = useMessages();
  const amounts: AmountRow[] = [
    [t.delivery, order.deliveryCharge],
    [t.discount, order.discount ? -order.discount : null],
    [t.total, order.total],
  ];
  return (
    <section className={styles.section}>
      <h2 className={styles.heading}>{t.heading}</h2>
      <OrderLineList>
        {order.lines.map(({ colour, size, ...line }, position) => (
          <OrderLine
            // biome-ignore lint/suspicious/noArrayIndexKey: lines have no id and never move
            key={position}
            {...line}
            details={[colour && term(colour), size && t.size(size)]}
          />
        ))}
      </OrderLineList>
      <AmountList rows={amounts} />
    </section>
  );
}
