import type { AdminOrder, OrderFilter } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import type { ShopData } from "../../core/context";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../../core/csv";
import { dhakaTime } from "../dhaka-time";
import { describeLines } from "../order-lines";
import { orderBatches } from "./order-batches";

const COLUMNS: Record<string, (order: AdminOrder) => CsvCell> = {
  Invoice: (order) => order.number,
  "Tracking id": (order) => order.trackingId,
  Placed: (order) => dhakaTime(order.placedAt),
  Status: (order) => order.status,
  Source: (order) => order.source,
  Name: (order) => order.name,
  Phone: (order) => order.phone,
  Email: (order) => order.email,
  Address: (order) => order.address,
  Thana: (order) => order.thana,
  City: (order) => order.city,
  Postcode: (order) => order.postcode,
  Note: (order) => order.note,
  Items: (order) => describeLines(order.lines),
  Subtotal: (order) => toTaka(order.subtotal),
  Coupon: (order) => order.couponCode,
  Discount: (order) => toTaka(order.discount),
  "Delivery charge": (order) => toTaka(order.deliveryCharge),
  Total: (order) => toTaka(order.total),
  Paid: (order) => toTaka(order.paid),
  "To collect": (order) => toTaka(order.toCollect),
  "Refund due": (order) => toTaka(order.refundDue),
  "Payment method": (order) => order.paymentMethod,
  "Payment status": (order) => order.paymentStatus,
  Courier: (order) => order.courier,
  Consignment: (order) => order.consignment,
  Expected: (order) => order.expectedOn,
  Delivered: (order) => order.deliveredAt && dhakaTime(order.deliveredAt),
};

/** CSV text with a row for each order. Amounts are taka and times are Dhaka's. */
export async function* exportOrders(
  { db }: Pick<ShopData, "db">,
  filter: OrderFilter = {},
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  for await (const orders of orderBatches(db, filter)) {
    yield csvLines(orders.map((order) => Object.values(COLUMNS).map((cell) => cell(order))));
  }
}
