import type { Cart } from "poshak/shared/cart/line";
import { subTotal } from "poshak/shared/cart/totals";
import { type CouponTerms, couponDiscount } from "poshak/shared/contracts/coupon-discount";
import type { Poisha } from "poshak/shared/contracts/money";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";

export interface Bill {
  subTotal: Poisha;
  /** Null until a city is chosen, unless it is free. */
  delivery: Poisha | null;
  /** The goods earn free delivery. */
  isFree: boolean;
  /** A coupon pays for the delivery. */
  isCovered: boolean;
  discount: Poisha;
  total: Poisha;
  /** Left out while the cart is below the coupon's minimum, or the coupon is not needed. */
  couponCode: string | undefined;
}

export function isNeedless({ offer }: CouponTerms, isFree: boolean): boolean {
  return isFree && offer.kind === "free-delivery";
}

export function makeBill(
  lines: Cart,
  /** Undefined until a city is chosen. */
  rate: Poisha | undefined,
  coupon: CouponTerms | undefined,
  freeFrom: Poisha | null,
): Bill {
  const subtotal = subTotal(lines);
  const isFree = earnsFreeDelivery(subtotal, freeFrom);
  const deliveryCharge = isFree ? 0 : (rate ?? 0);
  const applies = coupon && subtotal >= coupon.minimum && !isNeedless(coupon, isFree);
  const usable = applies ? coupon : undefined;
  const discount = usable ? couponDiscount(usable, { subtotal, deliveryCharge }) : 0;
  const total = subtotal + deliveryCharge - discount;
  return {
    subTotal: subtotal,
    delivery: rate !== undefined || isFree ? deliveryCharge : null,
    isFree,
    isCovered: usable?.offer.kind === "free-delivery",
    discount,
    total,
    couponCode: usable?.code,
  };
}
