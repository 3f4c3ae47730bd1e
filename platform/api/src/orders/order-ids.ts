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

/** The invoice number. It is sequential, so no public call accepts it. */
export function orderNumber(order: { id: number }): string {
  return String(order.id + NUMBER_OFFSET);
}

export function idOfOrderNumber(number: number): number {
  return number - NUMBER_OFFSET;
}
