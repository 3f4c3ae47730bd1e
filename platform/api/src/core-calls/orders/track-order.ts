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
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import { readWay, type Way } from "../../couriers/tracking/shopper-steps";
import { parcelsToCount } from "../../couriers/tracking/to-count";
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
  const toCount = await parcelsToCount(db).where("parcels.orderId", "=", order.id).execute();
  // Until its goods are counted such a parcel stays Shipped, though nobody is to wait or pay for it.
  const hasStopped = (parcel?: Parcel): boolean =>
    toCount.some(({ exchange }) => exchange === parcel?.exchange);
  const isToCome = !hasEnded && order.deliveredAt === null && !hasStopped(parcels[0]);
  const offers = await readOffers(context, order);
  const shipment = lastShipment(parcels);
  return {
    OrderStatus: order.status,
    TrackingNumber: order.trackingId,
    OrderNumber: orderNumber(order),
    ShipmentStatus: SHIPMENT_STATUS[shipmentState(order, parcels)],
    Carrier: shipment.courier,
    Consignment: shipment.consignment,
    DeliveryDate: hasStopped(lastShipped(parcels)) ? null : shipment.expectedOn,
    PaymentStatus: shopperPaymentStatus(order),
    TotalAmount: toTaka(order.total),
    DeliveryCharge: toTaka(order.deliveryCharge),
    Discount: toTaka(order.discount),
    AmountDue: toTaka(
      toCount.length > 0
        ? dueAtTheDoor(parcels.filter((one) => !hasStopped(one)))
        : amountDue(order),
    ),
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
    Parcels: await Promise.all(
      parcels
        .filter(({ state }) => state !== "Cancelled")
        .map(async (parcel) => ({
          ...parcelOf(parcel, lines, await readWay(db, parcel)),
          ...(hasStopped(parcel) && { DeliveryDate: null, AmountDue: 0 }),
        })),
    ),
  };
}

/** Of the parcel whose courier and consignment are given beside it. */
function shipmentState({ status }: Order, parcels: Parcel[]): OrderStatus {
  return status === "Returned" ? status : (lastShipped(parcels)?.state ?? status);
}

function dueAtTheDoor(parcels: Parcel[]): Poisha {
  return parcels.filter(isOpen).reduce((sum, { toCollect }) => sum + toCollect, 0);
}

function parcelOf(parcel: Parcel, lines: OrderLine[], { steps, url }: Way): TrackedParcel {
  const own = lines.filter(({ exchange }) => exchange === parcel.exchange);
  return {
    IsReplacement: parcel.exchange > 0,
    Status: parcel.state,
    Carrier: parcel.courier,
    Consignment: parcel.consignment,
    DeliveryDate: parcel.expectedOn,
    AmountDue: toTaka(dueAtTheDoor([parcel])),
    Items: itemsOf(own, own.some(kept) ? kept : (line) => line.quantity),
    Steps: steps.length > 0 ? steps.map(({ step, at }) => ({ Step: step, At: at })) : undefined,
    CarrierUrl: url,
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
