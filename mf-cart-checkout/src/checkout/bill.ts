import type { City } from "poshak/shared/api/cities";
import type { Cart } from "poshak/shared/cart/line";
import { subTotal } from "poshak/shared/cart/totals";
import { type CouponTerms, couponDiscount } from "poshak/shared/contracts/coupon-discount";
import type { Poisha } from "poshak/shared/contracts/money";

export interface Bill {
  subTotal: Poisha;
  /** 0 until a city is chosen. */
  delivery: Poisha;
  discount: Poisha;
  total: Poisha;
  /** Left out while the cart is below the coupon's minimum. */
  couponCode: string | undefined;
}

export function makeBill(
  lines: Cart,
  city: City | undefined,
  coupon: CouponTerms | undefined,
): Bill {
  const subtotal = subTotal(lines);
  const deliveryCharge = city?.deliveryCharge ?? 0;
  const usable = coupon && subtotal >= coupon.minimum ? coupon : undefined;
  const discount = usable ? couponDiscount(usable, { subtotal, deliveryCharge }) : 0;
  const total = subtotal + deliveryCharge - discount;
  return {
    subTotal: subtotal,
    delivery: deliveryCharge,
    discount,
    total,
    couponCode: usable?.code,
  };
}
