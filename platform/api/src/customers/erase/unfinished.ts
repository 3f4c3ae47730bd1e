import { refundDue } from "@poshak/admin-contracts/order-balance";
import type { Database } from "../../kernel/tables";
import { moneyText } from "../../orders/money-text";
import { orderNumber, parcelNumber } from "../../orders/order-ids";

/** The business with a phone for which the shop may still need to reach its owner, in sentences. */
export async function whatIsUnfinished(db: Database, phone: string): Promise<string[]> {
  const theirs = db.selectFrom("orders").where((eb) => eb.and({ phone, isTest: 0 }));
  const ids = theirs.select("id");
  const orders = await theirs
    .select(["id", "status", "total", "paid", "withCourier", "attention"])
    .orderBy("id")
    .execute();
  const parcels = await db
    .selectFrom("parcels")
    .select(["orderId", "exchange", "state"])
    .where("orderId", "in", ids)
    .where("state", "in", ["Pending", "Processing", "Shipped"])
    .orderBy("id")
    .execute();
  const bookings = await db
    .selectFrom("bookings")
    .select("orderId as id")
    .distinct()
    .where("orderId", "in", ids)
    .where("state", "in", ["sending", "unsure", "to-cancel"])
    .execute();
  const refunds = await db
    .selectFrom("onlineRefunds")
    .select("orderId as id")
    .where("orderId", "in", ids)
    .where("state", "=", "pending")
    .execute();
  const exchanges = await db
    .selectFrom("orderRequests")
    .select("orderId as id")
    .where("orderId", "in", ids)
    .where((eb) => eb.and({ kind: "exchange", state: "open" }))
    .execute();
  const claims = await db
    .selectFrom("paymentClaims")
    .select("transactionId")
    .where("state", "=", "open")
    .where((eb) => eb("orderId", "in", ids).or(eb.and({ orderId: null, phone })))
    .execute();

  return [
    ...parcels.map((parcel) => {
      const state = parcel.state === "Shipped" ? "is on the way" : "has yet to be sent";
      return `Parcel ${parcelNumber(parcel)} ${state}.`;
    }),
    ...bookings.map((one) => `A booking of order ${orderNumber(one)} is unsettled on Dispatch.`),
    ...orders
      .filter((order) => refundDue(order) > 0)
      .map((one) => `Order ${orderNumber(one)} is owed a refund of ${moneyText(refundDue(one))}.`),
    ...refunds.map((order) => `A refund for order ${orderNumber(order)} is under way.`),
    ...exchanges.map((order) => `An exchange for order ${orderNumber(order)} awaits an answer.`),
    ...claims.map(({ transactionId }) => `The payment ${transactionId} has yet to be checked.`),
    ...orders.filter((one) => one.attention).map((one) => `Order ${orderNumber(one)} is on hold.`),
  ];
}
