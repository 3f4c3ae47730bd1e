import { isPostgres } from "@poshak/storage/database";
import { couponDiscount } from "poshak/shared/contracts/coupon-discount";
import type { CouponRefusal } from "poshak/shared/contracts/coupons";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { moneyText } from "../orders/money-text";
import type { Order } from "../orders/tables";
import { countUses, stateOf, termsOf } from "./coupon-rules";
import type { Guess } from "./guess-code";
import type { CouponRow } from "./tables";

const UNUSED = { couponCode: null, discount: 0, discountPercent: 0, deliveryIsFree: 0 };

/**
 * What a coupon takes off the order that `trx` is about to store. The coupon stays locked until
 * then, so parallel orders count each other. One for free delivery is left unused if that `isFree`.
 */
export async function redeemCoupon(
  trx: Database,
  guess: Guess | undefined,
  order: Pick<Order, "phone" | "subtotal" | "deliveryCharge"> & { isFree: boolean },
  now: number,
): Promise<Pick<Order, "couponCode" | "discount" | "discountPercent" | "deliveryIsFree">> {
  if (!guess) return UNUSED;
  const coupon = await usableCoupon(trx, guess, now);
  if (coupon.kind === "free-delivery" && order.isFree) return UNUSED;
  const { code: couponCode, minimum, maxUsesPerPhone } = coupon;
  if (order.subtotal < minimum) {
    throw refuse("coupon-minimum", `This coupon is for orders of ${moneyText(minimum)} or more.`);
  }
  const own = { couponCode, phone: order.phone };
  if (maxUsesPerPhone !== null && (await countUses(trx, own)) >= maxUsesPerPhone) {
    throw refuse("coupon-already-used", "This phone number has already used this coupon.");
  }
  const deliveryIsFree = Number(coupon.kind === "free-delivery");
  const discountPercent = coupon.kind === "percent" ? coupon.value : 0;
  const discount = couponDiscount(termsOf(coupon), order);
  return { couponCode, discount, discountPercent, deliveryIsFree };
}

/**
 * Refuses a coupon that nobody could use now, leaving out any use by the order that is `replaced`.
 * In a transaction, it locks the coupon.
 */
export async function usableCoupon(
  db: Database,
  guess: Guess,
  now: number,
  replaced?: Order,
): Promise<CouponRow> {
  if (guess.throttled) {
    throw refuse("coupon-throttled", "Too many wrong codes. Try again in a few minutes.", 429);
  }
  const coupon = await db
    .selectFrom("coupons")
    .selectAll()
    .where("code", "=", guess.code)
    .$if(db.isTransaction && isPostgres(db), (query) => query.forUpdate())
    .executeTakeFirst();
  if (!coupon?.active) throw refuse("coupon-unknown", "This coupon code is not valid.", 404);

  const uses = coupon.maxUses === null ? 0 : await countUses(db, { couponCode: coupon.code });
  const ownUses = replaced?.couponCode === coupon.code ? 1 : 0;
  switch (stateOf(coupon, uses - ownUses, now)) {
    case "scheduled":
      throw refuse("coupon-not-started", "This coupon cannot be used yet.");
    case "ended":
      throw refuse("coupon-ended", "This coupon has expired.");
    case "used-up":
      throw refuse("coupon-used-up", "This coupon has been used up.");
    default:
      return coupon;
  }
}

/** The field has this name in the coupon check as well as in an order. */
function refuse(code: CouponRefusal, message: string, status = 409): Refusal {
  return new Refusal(code, message, { status, problems: [{ field: "COUPON_CODE", message }] });
}
