import type { OrderFilter } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import { paymentStatus, refundDue, toCollect } from "poshak/shared/contracts/order-balance";
import { cityNames } from "../../cities/city-names";
import type { ShopData } from "../../core/context";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../../core/csv";
import { dhakaTime } from "../../core/dhaka-time";
import { orderNumber } from "../order-ids";
import { describeLines, withLines } from "../order-lines";
import type { Order, OrderLine } from "../tables";
import { orderBatches } from "./order-batches";

type Cell = (order: Order & { lines: OrderLine[] }, city: string | null) => CsvCell;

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
  const cityName = await cityNames(db);
  const cells = Object.values(COLUMNS);
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  for await (const orders of orderBatches(db, filter)) {
    const rows = (await withLines(db, orders)).map((order) => {
      const city = cityName(order.cityId);
      return cells.map((cell) => cell(order, city));
    });
    yield csvLines(rows);
  }
}
