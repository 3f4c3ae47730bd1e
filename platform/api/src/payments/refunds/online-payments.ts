import type { OnlinePayment } from "poshak/shared/contracts/admin-payments";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../core/tables";
import type { Refund } from "../tables";

const sum = (refunds: Refund[]): Poisha => refunds.reduce((total, { amount }) => total + amount, 0);

/** An order's online payments, each with its refunds and what is left of it. */
export async function onlinePayments(db: Database, orderId: number): Promise<OnlinePayment[]> {
  const payments = await db
    .selectFrom("orderPayments as payment")
    .innerJoin("orders", "orders.id", "payment.orderId")
    .selectAll("payment")
    .select("orders.paid")
    .where((eb) => eb.and({ "payment.orderId": orderId, "payment.kind": "online" }))
    .orderBy("payment.id")
    .execute();
  const all = await db
    .selectFrom("onlineRefunds")
    .selectAll()
    .where("orderId", "=", orderId)
    .orderBy("at")
    .execute();
  const underWay = sum(all.filter(({ state }) => state === "pending"));

  return payments.map(({ id, method, reference, amount, paid, at }) => {
    const refunds = all.filter(({ paymentId }) => paymentId === id);
    const left = amount - sum(refunds.filter(({ state }) => state !== "failed"));
    return {
      id,
      provider: method,
      reference: reference ?? "",
      amount,
      // Staff may also have given money back by hand, which lowers `paid`.
      refundable: Math.max(Math.min(left, paid - underWay), 0),
      at,
      refunds,
    };
  });
}
