import type { Poisha } from "poshak/shared/contracts/money";
import type { OrderStatus } from "poshak/shared/contracts/order-states";

/** An order's `vatRate` is in hundredths of a percent, so that 7.5% is the whole number 750. */
export const RATE_PER_PERCENT = 100;

/** An order's row has all of these, and so has an order as staff see it. */
export interface VatBase {
  status: OrderStatus;
  subtotal: Poisha;
  discount: Poisha;
  deliveryDiscount: Poisha;
  /** The rate that it was placed under, or null if the shop had none. */
  vatRate: number | null;
}

/**
 * The VAT inside what the goods kept cost after their discount. Delivery is left out. It is rounded
 * once for the whole order, to the nearest poisha, with a half going up.
 */
export function vatIncluded(order: VatBase): Poisha {
  const { status, subtotal, discount, deliveryDiscount, vatRate } = order;
  if (!vatRate || status === "Cancelled") return 0;
  const goods = subtotal - (discount - deliveryDiscount);
  return Math.round((goods * vatRate) / (100 * RATE_PER_PERCENT + vatRate));
}
