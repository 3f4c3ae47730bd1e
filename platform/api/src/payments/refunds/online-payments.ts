import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { OnlinePayment } from "@poshak/admin-contracts/payments";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import { feesOf } from "../../orders/gateway-fees";
import { stands } from "../../orders/ledger";
import type { Refund } from "../tables";

const sum = (refunds: Refund[]): Poisha => refunds.reduce((total, { amount }) => total + amount, 0);

/** An order's online payments, each with its refunds and what is left of it. */
export async function onlinePayments(db: Database, orderId: number): Promise<OnlinePayment[]> {
  const entries = await db
    .selectFrom("orderEntries as payment")
    .innerJoin("orders", "orders.id", "payment.orderId")
    .selectAll("payment")
    .select(["orders.paid", "orders.withCourier"])
    .where("payment.orderId", "=", orderId)
    .where("payment.kind", "in", ["online", "gateway-fee"])
    .orderBy("payment.id")
    .execute();
  const all = await db
    .selectFrom("onlineRefunds")
    .selectAll()
    .where("orderId", "=", orderId)
    .orderBy("at")
    .execute();
  const underWay = sum(all.filter(({ state }) => state === "pending"));

  const standing = entries.filter((entry) => stands(entry, entries));
  const payments = standing.filter(({ kind }) => kind === "online");
  return payments.map(({ id, method, reference, amount, at, ...order }) => {
    const refunds = all.filter(({ paymentId }) => paymentId === id);
    const [fee] = feesOf({ method, reference }, standing);
    const left = amount - sum(refunds.filter(({ state }) => state !== "failed"));
    return {
      id,
      provider: method,
      reference: reference ?? "",
      amount,
      // Staff may also have given money back by hand, which lowers what was paid.
      refundable: Math.max(Math.min(left, shopperPaid(order) - underWay), 0),
      fee: fee ? 0 - fee.amount : null,
      at,
      refunds,
    };
  });
}
