import {
  amountDue,
  deliveryToBeAdded,
  hasFreeDelivery,
  refundDue,
  shopperPaid,
  shopperPaymentStatus,
} from "@poshak/admin-contracts/order-balance";
import { isOpen } from "@poshak/admin-contracts/parcel";
import type { TrackedItem, TrackedParcel, Tracking } from "poshak/internal/core-calls/orders";
import { toTaka } from "poshak/shared/contracts/money";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import type { ApiContext } from "../../kernel/context";
import { readOffers } from "../../order-desk/requests/what-is-open";
import { orderNumber } from "../../orders/order-ids";
import { kept, readLines } from "../../orders/order-lines";
import { deliveryDays } from "../../orders/order-promises";
import { awaitsPayment } from "../../orders/order-rules";
import { lastShipment, lastShipped, readParcels } from "../../orders/parcels";
import { findTracked } from "../../orders/prove-order";
import type { Order, OrderLine, Parcel } from "../../orders/tables";
import { rejectedWallet } from "../../payments/send-money/correct-claim";
import { heldUntil } from "../../payments/timing";
import { findCity } from "../../places/cities";

const SHIPMENT_STATUS: Record<OrderStatus, OrderStatus> = {
  Pending: "Pending",
  Processing: "Pending",
  Shipped: "Shipped",
  Delivered: "Delivered",
  Completed: "Delivered",
  Cancelled: "Cancelled",
  Returned: "Returned",
};

export async function trackOrder(context: ApiContext, typedId: string): Promise<Tracking | null> {
  const { db, settings } = context;
  const order = await findTracked(db, typedId);
  if (!order) return null;

  const lines = await readLines(db, order.id);
  const parcels = await readParcels(db, order.id);
  const city = await findCity(db, order.cityId);
  const hasEnded = order.status === "Cancelled" || order.status === "Returned";
  const isToCome = !hasEnded && order.deliveredAt === null;
  const offers = await readOffers(context, order);
  const shipment = lastShipment(parcels);
  return {
    OrderStatus: order.status,
    TrackingNumber: order.trackingId,
    OrderNumber: orderNumber(order),
    ShipmentStatus: SHIPMENT_STATUS[shipmentState(order, parcels)],
    Carrier: shipment.courier,
    Consignment: shipment.consignment,
    DeliveryDate: shipment.expectedOn,
    PaymentStatus: shopperPaymentStatus(order),
    TotalAmount: toTaka(order.total),
    DeliveryCharge: toTaka(order.deliveryCharge),
    Discount: toTaka(order.discount),
    AmountDue: toTaka(amountDue(order)),
    AmountPaid: toTaka(shopperPaid(order)),
    RefundDue: toTaka(refundDue(order)),
    DeliveryToBeAdded: deliveryToBeAdded(order) || undefined,
    FreeDelivery: hasFreeDelivery(order) || undefined,
    DeliveryDays: isToCome ? (deliveryDays(order, city?.name) ?? undefined) : undefined,
    ReturnDays: hasEnded ? undefined : (order.returnDays ?? undefined),
    IsTest: order.isTest ? true : undefined,
    HeldUntil: awaitsPayment(order) ? heldUntil(order, settings) : undefined,
    SendMoney: order.claimState
      ? {
          State: order.claimState,
          Amount: toTaka(order.claimAmount),
          Wallet: await rejectedWallet(db, order),
        }
      : undefined,
    Requests: {
      CanCancel: offers.canCancel,
      ExchangeUntil: offers.exchangeUntil,
      FaultsOnly: offers.faultsOnly,
      HasAsked: offers.hasAsked,
    },
    Items: itemsOf(lines, (line) => (order.status === "Returned" ? line.quantity : kept(line))),
    ReturnedItems: itemsOf(lines, (line) => line.returned),
    Parcels: parcels
      .filter(({ state }) => state !== "Cancelled")
      .map((parcel) => parcelOf(parcel, lines)),
  };
}

/** Of the parcel whose courier and consignment are given beside it. */
function shipmentState({ status }: Order, parcels: Parcel[]): OrderStatus {
  return status === "Returned" ? status : (lastShipped(parcels)?.state ?? status);
}

function parcelOf(parcel: Parcel, lines: OrderLine[]): TrackedParcel {
  const own = lines.filter(({ exchange }) => exchange === parcel.exchange);
  return {
    IsReplacement: parcel.exchange > 0,
    Status: parcel.state,
    Carrier: parcel.courier,
    Consignment: parcel.consignment,
    DeliveryDate: parcel.expectedOn,
    AmountDue: toTaka(isOpen(parcel) ? parcel.toCollect : 0),
    Items: itemsOf(own, own.some(kept) ? kept : (line) => line.quantity),
  };
}

function itemsOf(lines: OrderLine[], count: (line: OrderLine) => number): TrackedItem[] {
  return lines.filter(count).map((line) => ({
    PrimaryImageUrl: line.picture,
    ProductName: line.name,
    ProductNameBn: line.nameBn,
    Color: line.colour,
    Size: line.size,
    Quantity: count(line),
    UnitPrice: toTaka(line.unitPrice),
  }));
}
