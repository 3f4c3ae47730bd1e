import { toTaka } from "poshak/shared/contracts/money";
import { paymentStatus, toCollect } from "poshak/shared/contracts/order-balance";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import type { Tracking } from "poshak/shared/contracts/orders";
import type { Database } from "../core/tables";
import { orderNumber, readTrackingId } from "./order-ids";
import { kept, readLines } from "./order-lines";

const SHIPMENT_STATUS: Record<OrderStatus, OrderStatus> = {
  Pending: "Pending",
  Processing: "Pending",
  Shipped: "Shipped",
  Delivered: "Delivered",
  Completed: "Delivered",
  Cancelled: "Cancelled",
  Returned: "Returned",
};

export async function trackOrder(db: Database, typedId: string): Promise<Tracking | null> {
  const order = await db
    .selectFrom("orders")
    .selectAll()
    .where("trackingId", "=", readTrackingId(typedId))
    .executeTakeFirst();
  if (!order) return null;

  const items = (await readLines(db, order.id)).map((line) => ({
    PrimaryImageUrl: line.picture,
    ProductName: line.name,
    ProductNameBn: line.nameBn,
    Color: line.colour,
    Size: line.size,
    Quantity: order.status === "Returned" ? line.quantity : kept(line),
    UnitPrice: toTaka(line.unitPrice),
  }));
  return {
    OrderStatus: order.status,
    TrackingNumber: order.trackingId,
    OrderNumber: orderNumber(order),
    ShipmentStatus: SHIPMENT_STATUS[order.status],
    Carrier: order.courier,
    DeliveryDate: order.expectedOn,
    PaymentStatus: paymentStatus(order),
    TotalAmount: toTaka(order.total),
    DeliveryCharge: toTaka(order.deliveryCharge),
    Discount: toTaka(order.discount),
    AmountDue: toTaka(toCollect(order)),
    Items: items.filter((item) => item.Quantity > 0),
  };
}
