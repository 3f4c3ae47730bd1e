import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { paymentStatus, refundDue, toCollect } from "poshak/shared/contracts/order-balance";
import { ORDER_ACTIONS } from "poshak/shared/contracts/order-states";
import { cityNames } from "../../cities/city-names";
import { inChunks } from "../../core/in-chunks";
import type { Database } from "../../core/tables";
import { orderNumber } from "../order-ids";
import { withLines } from "../order-lines";
import { obstacleTo } from "../order-rules";
import type { Order } from "../tables";

/** Orders as staff see them. */
export async function presentOrders(db: Database, orders: Order[]): Promise<AdminOrder[]> {
  const cityName = await cityNames(db);
  const recordOf = await phoneRecords(db, [...new Set(orders.map((order) => order.phone))]);
  return (await withLines(db, orders)).map((order) => ({
    ...order,
    number: orderNumber(order),
    actions: ORDER_ACTIONS.filter((action) => !obstacleTo(action, order)),
    phoneRecord: recordOf(order),
    city: cityName(order.cityId),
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
