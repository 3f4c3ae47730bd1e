import { linesIn } from "@poshak/admin-contracts/parcel";
import { liveBookings } from "../../couriers/find-parcel";
import type { Booking } from "../../couriers/tables";
import type { Database } from "../../kernel/tables";
import { filterOrders } from "../../orders/filter-orders";
import { idOfOrderNumber, parcelNumber } from "../../orders/order-ids";
import { withLines } from "../../orders/order-lines";
import { withParcels } from "../../orders/parcels";
import type { Order, OrderLine, Parcel } from "../../orders/tables";
import { cityNames } from "../../places/cities";

/** A parcel, with all that the packing table needs to know of it. */
export interface Packed {
  number: string;
  parcel: Parcel;
  order: Order;
  city: string | null;
  /** Those that have pieces in it. */
  lines: OrderLine[];
  booking: Booking | undefined;
}

/** Which parcel a well-formed number such as `1001-X1` stands for. */
export function keyOf(number: string): Pick<Parcel, "orderId" | "exchange"> {
  const [order, exchange = 0] = number.split("-X");
  return { orderId: idOfOrderNumber(Number(order)), exchange: Number(exchange) };
}

/** Every parcel of these orders. */
export async function readPacked(db: Database, orderIds: number[]): Promise<Packed[]> {
  if (orderIds.length === 0) return [];
  const rows = await filterOrders(db, {}).selectAll().where("id", "in", orderIds).execute();
  const orders = await withParcels(db, await withLines(db, rows));
  const parcelIds = orders.flatMap((order) => order.parcels.map(({ id }) => id));
  const bookings = new Map((await liveBookings(db, parcelIds)).map((one) => [one.parcelId, one]));
  const cityName = await cityNames(db);
  return orders.flatMap(({ parcels, lines, ...order }) =>
    parcels.map((parcel) => ({
      number: parcelNumber(parcel),
      parcel,
      order,
      city: cityName(order.cityId),
      lines: linesIn(parcel, lines),
      booking: bookings.get(parcel.id),
    })),
  );
}
