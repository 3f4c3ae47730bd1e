import {
  amountDue,
  paymentStatus,
  refundDue,
  toCollect,
} from "@poshak/admin-contracts/order-balance";
import { ORDER_ACTIONS } from "@poshak/admin-contracts/order-terms";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { inChunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { orderNumber, parcelNumber } from "../orders/order-ids";
import { withLines } from "../orders/order-lines";
import { deliveryDays } from "../orders/order-promises";
import { obstacleTo } from "../orders/order-rules";
import { lastShipment, withParcels } from "../orders/parcels";
import type { Order } from "../orders/tables";
import { cityNames } from "../places/cities";

/** Orders as staff see them. */
export async function presentOrders(db: Database, orders: Order[]): Promise<AdminOrder[]> {
  const cityName = await cityNames(db);
  const recordOf = await phoneRecords(db, [...new Set(orders.map((order) => order.phone))]);
  const whole = await withParcels(db, await withLines(db, orders));
  return whole.map((order) => ({
    ...order,
    ...lastShipment(order.parcels),
    parcels: order.parcels.map((parcel) => ({ ...parcel, number: parcelNumber(parcel) })),
    number: orderNumber(order),
    actions: ORDER_ACTIONS.filter((action) => !obstacleTo(action, order, order.parcels)),
    phoneRecord: recordOf(order),
    city: cityName(order.cityId),
    deliveryIsSet: order.deliveryIsSet === 1,
    deliveryIsFree: order.deliveryIsFree === 1,
    deliveryDays: deliveryDays(order, cityName(order.cityId)),
    amountDue: amountDue(order),
    toCollect: toCollect(order),
    refundDue: refundDue(order),
    paymentStatus: paymentStatus(order),
  }));
}

/** A parcel that came back without ever being delivered was refused. */
async function phoneRecords(
  db: Database,
  phones: string[],
): Promise<(order: Order) => AdminOrder["phoneRecord"]> {
  const ended = await inChunks(phones, (chunk) =>
    db
      .selectFrom("orders")
      .select(({ fn }) => [
        "phone",
        fn.countAll<number>().as("all"),
        fn.count<number>("deliveredAt").as("delivered"),
      ])
      .where("phone", "in", chunk)
      .where("status", "in", ["Delivered", "Completed", "Returned"])
      .groupBy("phone")
      .execute(),
  );
  const blocked = await inChunks(phones, (chunk) =>
    db.selectFrom("blockedPhones").select("phone").where("phone", "in", chunk).execute(),
  );
  const endedByPhone = new Map(ended.map((row) => [row.phone, row]));
  return ({ phone, status, deliveredAt }) => {
    const { all = 0, delivered = 0 } = endedByPhone.get(phone) ?? {};
    return {
      delivered: delivered - Number(deliveredAt !== null),
      refused: all - delivered - Number(status === "Returned" && deliveredAt === null),
      isBlocked: blocked.some((row) => row.phone === phone),
    };
  };
}
