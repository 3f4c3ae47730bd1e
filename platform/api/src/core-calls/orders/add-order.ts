import { hasFreeDelivery } from "@poshak/admin-contracts/order-balance";
import type { AddOrder } from "poshak/internal/core-calls/add-order";
import type { AddOrderReply } from "poshak/internal/core-calls/orders";
import { toPoisha, toTaka } from "poshak/shared/contracts/money";
import type { OrderForm } from "../../checkout/order-form";
import { Refusal } from "../../kernel/refusal";
import { moneyText } from "../../orders/money-text";
import type { Order } from "../../orders/tables";

const PLACED = "Order placed successfully!";

const FIELD_NAMES: Record<string, string> = {
  name: "Shipment.NAME",
  email: "Shipment.EMAIL",
  phone: "Shipment.PHONE",
  cityId: "Shipment.CITY_ID",
  address: "Shipment.ADDRESS",
  paymentMethod: "PAYMENT_METHOD",
  transactionId: "SEND_MONEY.TRANSACTION_ID",
};

export function toOrderForm({ Shipment: shipment, ...request }: AddOrder): OrderForm {
  return {
    items: request.OrderItems.map((item) => ({
      productId: item.PRODUCT_ID,
      colourId: item.VARIANT,
      size: item.SIZE,
      sizeId: item.SIZE_ID,
      chosenAs: item.FORMER_SIZE ?? item.SIZE,
      quantity: item.QUANTITY,
      unitPrice: item.PRICE === undefined ? undefined : toPoisha(item.PRICE),
    })),
    recipient: {
      name: shipment.NAME ?? "",
      phone: shipment.PHONE ?? "",
      email: shipment.EMAIL ?? null,
      address: shipment.ADDRESS ?? "",
      thana: shipment.THANA ?? "",
      postcode: shipment.POSTAL_CODE ?? "",
      cityId: shipment.CITY_ID || null,
      note: shipment.COMMENTS ?? "",
    },
    paymentMethod: request.PAYMENT_METHOD,
    couponCode: request.COUPON_CODE || null,
    sent: request.SEND_MONEY && {
      wallet: request.SEND_MONEY.WALLET,
      transactionId: request.SEND_MONEY.TRANSACTION_ID,
      amount: toPoisha(request.SEND_MONEY.AMOUNT),
    },
    locale: request.LOCALE ?? "en",
    replaces: request.REPLACES || undefined,
    total: toPoisha(request.TOTAL_AMOUNT),
    freeDelivery: request.FREE_DELIVERY,
    codeAnswer: { smsCode: request.SMS_CODE, sendCode: request.SEND_CODE },
  };
}

export function placedReply(order: Order, form: OrderForm): AddOrderReply {
  const placed = { Issuccess: true, ORDER_ID: order.publicId, Tracking: order.trackingId };
  if (order.total >= form.total) return { ...placed, Message: PLACED };
  const free = ` Delivery is free, so the total is ${moneyText(order.total)}.`;
  const Message = PLACED + (hasFreeDelivery(order) ? free : "");
  return { ...placed, Message, ChargedTotal: toTaka(order.total) };
}

export function refusedReply(error: unknown): AddOrderReply {
  if (!(error instanceof Refusal)) throw error;
  const problems = error.problems.map(({ field, ...problem }) => ({
    ...problem,
    field: field && (FIELD_NAMES[field] ?? field),
  }));
  return { Issuccess: false, Message: error.message, Code: error.code, Problems: problems };
}
