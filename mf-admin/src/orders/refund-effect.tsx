import { amountDue, type OrderMoney, shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { taka } from "./wording";

/** Warns of a refund that is more than is due, which a courier would be told to collect again. */
export function RefundEffect(props: { order: OrderMoney; amount: Poisha }): ReactElement | null {
  const { order, amount } = props;
  const left = amountDue({ ...order, paid: order.paid - amount });
  if (amount > shopperPaid(order) || left <= amountDue(order)) return null;
  return (
    <Notice tone="warning" role="status">
      {`This leaves ${taka(left)} to collect from the customer. If they should not pay it, first cancel the order, take the return or give a discount.`}
    </Notice>
  );
}
