import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../core/tables";
import type { Order } from "../orders/tables";

/**
 * Free delivery stays free when an order gets another city, or its first one over the phone. Any
 * other discount stays as it is.
 */
export async function discountInNewCity(
  db: Database,
  order: Order,
  deliveryCharge: Poisha,
): Promise<Poisha> {
  const coupon = await db
    .selectFrom("coupons")
    .select("kind")
    .where("code", "=", order.couponCode)
    .executeTakeFirst();
  if (coupon?.kind !== "free-delivery") return order.discount;
  return Math.max(order.discount + deliveryCharge - order.deliveryCharge, 0);
}
