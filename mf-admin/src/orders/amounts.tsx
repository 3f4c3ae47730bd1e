import {
  deliveryToBeAdded,
  hasFreeDelivery,
  shopperPaid,
} from "@poshak/admin-contracts/order-balance";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import styles from "./amounts.module.css";

/** Words stand for an amount that is not known yet. */
export type Amount = [label: string, amount: Poisha | string];

/** Labelled amounts, of which the last is the one that matters. */
export function Amounts({ rows }: { rows: (Amount | false)[] }): ReactElement {
  return (
    <dl className={styles.amounts}>
      {rows
        .filter((row) => row !== false)
        .map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof amount === "string" ? amount : formatMoneyExact(amount, "en")}</dd>
          </div>
        ))}
    </dl>
  );
}

export type Bill = Pick<
  AdminOrder,
  | "subtotal"
  | "discount"
  | "deliveryCharge"
  | "total"
  | "paid"
  | "withCourier"
  | "amountDue"
  | "refundDue"
> &
  Partial<
    Pick<
      AdminOrder,
      "couponCode" | "cityId" | "deliveryIsSet" | "freeDeliveryFrom" | "claimState" | "claimAmount"
    >
  >;

export function OrderAmounts({ order }: { order: Bill }): ReactElement {
  const discountLabel = order.couponCode ? `Discount (${order.couponCode})` : "Discount";
  const { cityId, deliveryCharge } = order;
  const isOpen = cityId !== undefined && deliveryToBeAdded({ ...order, cityId });
  const charge = hasFreeDelivery(order) ? "Free" : deliveryCharge;
  const soFar = isOpen ? " before delivery" : "";
  const unchecked = order.claimState === "open" && order.claimAmount;
  return (
    <Amounts
      rows={[
        ["Sub Total", order.subtotal],
        order.discount > 0 && [discountLabel, -order.discount],
        ["Delivery Charge", isOpen ? "To be added" : charge],
        [`Total${soFar}`, order.total],
        shopperPaid(order) > 0 && ["Paid", shopperPaid(order)],
        !!unchecked && ["Sent, not yet checked", unchecked],
        order.refundDue > 0
          ? ["Refund due", order.refundDue]
          : [
              unchecked && order.amountDue > 0 ? "Unpaid until checked" : `To collect${soFar}`,
              order.amountDue,
            ],
      ]}
    />
  );
}
