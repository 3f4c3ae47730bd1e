import { createHmac } from "node:crypto";
import { idOfOrderNumber, parcelNumber } from "../../orders/order-ids";
import type { Order } from "../../orders/tables";

const REFERENCE = /^(\d{4,9})(?:-X(\d{1,4}))?-[0-9A-F]{6}$/;

/**
 * Such as `1001-3FA9C2`. The courier's account may hold a bare `1001` from a sheet or an earlier
 * shop, so the ending comes from the order's secret id. It is not random, so that a courier which
 * takes each reference once refuses a second copy even after a restore has lost the first.
 */
export function referenceFor(order: Order, exchange: number, calledOff: number): string {
  const digest = createHmac("sha256", order.publicId).update(`booking ${exchange} ${calledOff}`);
  const ending = digest.digest("hex").slice(0, 6).toUpperCase();
  return `${parcelNumber({ orderId: order.id, exchange })}-${ending}`;
}

/** The parcel that a reference claims to be of. Only `referenceFor` can tell whether it is. */
export function readReference(text: string): { orderId: number; exchange: number } | undefined {
  const [, number, exchange = 0] = REFERENCE.exec(text) ?? [];
  if (!number) return undefined;
  return { orderId: idOfOrderNumber(Number(number)), exchange: Number(exchange) };
}
