import { randomInt } from "node:crypto";
import { toLatinDigits } from "poshak/shared/contracts/phone";

/** Crockford's base 32 has no I, L, O or U, so it can be read out over the phone. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const TRACKING_LENGTH = 12;
const NUMBER_OFFSET = 1000;

/** Sixty random bits, such as `7K3M-9QXD-2HFA`. */
export function newTrackingId(): string {
  const symbols = Array.from({ length: TRACKING_LENGTH }, () => ALPHABET[randomInt(32)]);
  return readTrackingId(symbols.join(""));
}

/** The stored form of a tracking id that was typed in any case, grouping or digits. */
export function readTrackingId(typed: string): string {
  return toLatinDigits(typed)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1")
    .replace(/.{4}(?=.)/g, "$&-");
}

/** A test order is numbered below zero, so that it leaves no gap among the invoice numbers. */
export function newTestOrderId(): number {
  return -randomInt(1, 2 ** 31);
}

/** The invoice number. It is sequential, so no public call accepts it. */
export function orderNumber(order: { id: number }): string {
  return order.id < 0 ? `TEST${order.id}` : String(order.id + NUMBER_OFFSET);
}

/** A courier takes each invoice number once, so a replacement has one such as `1001-X1`. */
export function parcelNumber({ orderId, exchange }: { orderId: number; exchange: number }): string {
  return orderNumber({ id: orderId }) + (exchange > 0 ? `-X${exchange}` : "");
}

export function idOfOrderNumber(number: number): number {
  return number - NUMBER_OFFSET;
}
