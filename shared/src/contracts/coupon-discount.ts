import type { Poisha } from "./money";
import { wholeTaka } from "./money";

export type CouponOffer =
  | { kind: "percent"; percent: number }
  | { kind: "fixed"; amount: Poisha }
  | { kind: "free-delivery" };

/** All that is needed to price any cart with a coupon. */
export interface CouponTerms {
  code: string;
  offer: CouponOffer;
  /** The least that the goods must come to. */
  minimum: Poisha;
}

/** What comes off the total, rounded down to whole taka. Checkout and the API both use this. */
export function couponDiscount(
  { offer, minimum }: CouponTerms,
  { subtotal, deliveryCharge }: { subtotal: Poisha; deliveryCharge: Poisha },
): Poisha {
  if (subtotal < minimum) return 0;
  switch (offer.kind) {
    case "percent":
      return wholeTaka((subtotal * offer.percent) / 100);
    case "fixed":
      return wholeTaka(Math.min(offer.amount, subtotal));
    case "free-delivery":
      return wholeTaka(deliveryCharge);
  }
}
