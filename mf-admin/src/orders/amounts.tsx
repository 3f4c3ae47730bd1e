import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import styles from "./amounts.module.css";

export type Amount = [label: string, amount: Poisha];

/** Labelled amounts, of which the last is the one that matters. */
export function Amounts({ rows }: { rows: (Amount | false)[] }): ReactElement {
  return (
    <dl className={styles.amounts}>
      {rows
        .filter((row) => row !== false)
        .map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatMoneyExact(amount, "en")}</dd>
          </div>
        ))}
    </dl>
  );
}

type Bill = Pick<
  AdminOrder,
  "subtotal" | "discount" | "deliveryCharge" | "total" | "paid" | "toCollect" | "refundDue"
> & { couponCode?: string | null };

export function OrderAmounts({ order }: { order: Bill }): ReactElement {
  const discountLabel = order.couponCode ? `Discount (${order.couponCode})` : "Discount";
  return (
    <Amounts
      rows={[
        ["Sub Total", order.subtotal],
        order.discount > 0 && [discountLabel, -order.discount],
        ["Delivery Charge", order.deliveryCharge],
        ["Total", order.total],
        order.paid > 0 && ["Paid", order.paid],
        order.refundDue > 0 ? ["Refund due", order.refundDue] : ["To collect", order.toCollect],
      ]}
    />
  );
}
