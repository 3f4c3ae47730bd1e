import {
  amountDue,
  paymentStatus,
  refundDue,
  toCollect,
} from "@poshak/admin-contracts/order-balance";
import { ORDER_ACTIONS } from "@poshak/admin-contracts/order-terms";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { Database } from "../kernel/tables";
import { orderNumber, parcelNumber } from "../orders/order-ids";
import { withLines } from "../orders/order-lines";
import { deliveryDays } from "../orders/order-promises";
import { obstacleTo } from "../orders/order-rules";
import { lastShipment, withParcels } from "../orders/parcels";
import { phoneRecords } from "../orders/phone-records";
import type { Order } from "../orders/tables";
import { cityNames } from "../places/cities";
import { bookingNames } from "./booking/stored-bookings";

/** Orders as staff see them. */
export async function presentOrders(db: Database, orders: Order[]): Promise<AdminOrder[]> {
  const cityName = await cityNames(db);
  const recordOf = await phoneRecords(
    db,
    orders.map((order) => order.phone),
  );
  const whole = await withParcels(db, await withLines(db, orders));
  const bookingOf = await bookingNames(db, whole);
  return whole.map((order) => ({
    ...order,
    ...lastShipment(order.parcels),
    parcels: order.parcels.map((parcel) => ({
      ...parcel,
      number: parcelNumber(parcel),
      booking: bookingOf(parcel),
    })),
    number: orderNumber(order),
    actions: ORDER_ACTIONS.filter((action) => !obstacleTo(action, order, order.parcels)),
    phoneRecord: recordOf(order.phone, order),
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
