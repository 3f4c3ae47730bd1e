import {
  amountDue,
  paymentStatus,
  refundDue,
  shopperPaid,
  toCollect,
  uncheckedAmount,
} from "@poshak/admin-contracts/order-balance";
import type { OrderFilter } from "@poshak/admin-contracts/orders";
import { toTaka } from "poshak/shared/contracts/money";
import type { ShopData } from "../../kernel/context";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../../kernel/csv";
import { dhakaTime } from "../../kernel/dhaka-time";
import { type OrderLanding, withLandings } from "../../orders/landings";
import { orderNumber, parcelNumber } from "../../orders/order-ids";
import { describeLines, withLines } from "../../orders/order-lines";
import { lastShipment, withParcels } from "../../orders/parcels";
import type { Order, OrderLine, Parcel } from "../../orders/tables";
import { cityNames } from "../../places/cities";
import { LANDING_COLUMNS } from "./landing-columns";
import { orderBatches } from "./order-batches";

type Cell = (
  order: Order & { lines: OrderLine[]; parcels: Parcel[]; landing: OrderLanding | null },
  city: string | null,
) => CsvCell;

const COLUMNS: Record<string, Cell> = {
  Invoice: orderNumber,
  "Tracking id": (order) => order.trackingId,
  Placed: (order) => dhakaTime(order.placedAt),
  Status: (order) => order.status,
  Source: (order) => order.source,
  Name: (order) => order.name,
  Phone: (order) => order.phone,
  Email: (order) => order.email,
  Address: (order) => order.address,
  Thana: (order) => order.thana,
  City: (_order, city) => city,
  Postcode: (order) => order.postcode,
  Note: (order) => order.note,
  Items: (order) => describeLines(order.lines),
  Subtotal: (order) => toTaka(order.subtotal),
  Coupon: (order) => order.couponCode,
  Discount: (order) => toTaka(order.discount),
  "Delivery charge": (order) => toTaka(order.deliveryCharge),
  Total: (order) => toTaka(order.total),
  Paid: (order) => toTaka(order.paid),
  "To collect": (order) => toTaka(toCollect(order)),
  "Refund due": (order) => toTaka(refundDue(order)),
  "Payment method": (order) => order.paymentMethod,
  "Payment status": paymentStatus,
  Courier: (order) => lastShipment(order.parcels).courier,
  Consignment: (order) => lastShipment(order.parcels).consignment,
  Expected: (order) => lastShipment(order.parcels).expectedOn,
  Delivered: (order) => order.deliveredAt && dhakaTime(order.deliveredAt),
  "Customer paid": (order) => toTaka(shopperPaid(order)),
  "Customer owes": (order) => toTaka(amountDue(order)),
  "Courier holds": (order) => toTaka(order.withCourier),
  Parcels: (order) => order.parcels.map(describeParcel).join("; "),
  "Send Money": (order) => order.claimState,
  "Send Money to check": (order) => toTaka(uncheckedAmount(order)),
  ...LANDING_COLUMNS,
};

function describeParcel(parcel: Parcel): string {
  const { state, courier, consignment } = parcel;
  return [parcelNumber(parcel), state, courier, consignment].filter(Boolean).join(" ");
}

/** CSV text with a row for each order. Amounts are taka and times are Dhaka's. */
export async function* exportOrders(
  { db }: Pick<ShopData, "db">,
  filter: OrderFilter = {},
): AsyncGenerator<string> {
  const cityName = await cityNames(db);
  const cells = Object.values(COLUMNS);
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  for await (const orders of orderBatches(db, filter)) {
    const whole = await withLandings(db, await withParcels(db, await withLines(db, orders)));
    const rows = whole.map((order) => {
      const city = cityName(order.cityId);
      return cells.map((cell) => cell(order, city));
    });
    yield csvLines(rows);
  }
}
