import type { Poisha, Taka } from "./money";

export interface Promises {
  /** The longest that delivery takes, inside Dhaka district and outside it. */
  dhakaDays: number;
  outsideDays: number;
  /** Counted from delivery. With 0, only a defective or wrong item is taken back. */
  returnDays: number;
  /** The least Sub Total that is delivered free, or null if none is. */
  freeDeliveryFrom: Taka | null;
}

export const STANDARD_PROMISES: Promises = {
  dhakaDays: 5,
  outsideDays: 10,
  returnDays: 3,
  freeDeliveryFrom: null,
};

/** The longest that Bangladesh's Digital Commerce Operation Guidelines allow after full payment. */
export const PREPAID_LIMITS = { dhakaDays: 5, outsideDays: 10 };

export function promisesOf(shop: { promises?: Promises | undefined }): Promises {
  return shop.promises ?? STANDARD_PROMISES;
}

export function exceedsPrepaidLimits({ dhakaDays, outsideDays }: Promises): boolean {
  return dhakaDays > PREPAID_LIMITS.dhakaDays || outsideDays > PREPAID_LIMITS.outsideDays;
}

/** What is promised to a shopper who pays in advance. */
export function whenPrepaid(promises: Promises): Promises {
  return {
    ...promises,
    dhakaDays: Math.min(promises.dhakaDays, PREPAID_LIMITS.dhakaDays),
    outsideDays: Math.min(promises.outsideDays, PREPAID_LIMITS.outsideDays),
  };
}

/** The Sub Total is taken before any discount, so that a coupon never costs a shopper delivery. */
export function earnsFreeDelivery(subtotal: Poisha, from: Poisha | null | undefined): boolean {
  return typeof from === "number" && subtotal >= from;
}
