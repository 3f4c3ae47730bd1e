import { FEE_KINDS } from "@poshak/admin-contracts/order-terms";
import type { OrderDetail } from "@poshak/admin-contracts/orders";
import type { ReactNode } from "react";
import { Amounts } from "../amounts";

/** What is left of an order's money once couriers and gateways have had theirs. */
export function FeeSums({ order }: { order: OrderDetail }): ReactNode {
  const fees = order.ledger
    .filter((entry) => FEE_KINDS.some((kind) => kind === entry.kind))
    .reduce((sum, { amount }) => sum + amount, 0);
  if (fees === 0) return null;
  return (
    <Amounts
      rows={[
        ["Paid to you, before fees", order.paid],
        ["Fees", fees],
        ["After fees", order.paid + fees],
      ]}
    />
  );
}
