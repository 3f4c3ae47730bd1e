import type { RatedCity } from "poshak/shared/contracts/delivery-rate";
import type { Poisha } from "poshak/shared/contracts/money";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";
import type { Guess } from "../coupons/guess-code";
import { redeemCoupon } from "../coupons/redeem-coupon";
import type { Database } from "../kernel/tables";
import { firstFigures } from "../orders/create-order";
import { type NewLine, subtotalOf } from "../orders/order-lines";
import { promisesFor } from "../orders/order-promises";
import type { Figures, Order, OrderPromises } from "../orders/tables";
import { chargeDelivery } from "./charge-delivery";
import { checkTotal } from "./check-total";
import type { OrderForm } from "./order-form";

interface Purchase {
  lines: NewLine[];
  phone: string;
  city: RatedCity | undefined;
  /** What delivery to the address costs, before any offer. */
  rate: Poisha;
  guess: Guess | undefined;
}

interface Price {
  terms: OrderPromises &
    Pick<
      Order,
      "couponCode" | "discount" | "discountPercent" | "deliveryIsFree" | "deliveryCharge"
    >;
  figures: Figures;
  /** What staff must check before the order ships. */
  doubts: string[];
}

/** Applies the promises, the coupon and delivery, and refuses a total that the shopper did not see. */
export async function priceOrder(
  trx: Database,
  form: OrderForm,
  { lines, phone, city, rate, guess }: Purchase,
  at: number,
): Promise<Price> {
  const subtotal = subtotalOf(lines);
  const promises = await promisesFor(trx, form.paymentMethod);
  const isFree = earnsFreeDelivery(subtotal, promises.freeDeliveryFrom);
  const due = { phone, subtotal, deliveryCharge: isFree ? 0 : rate, isFree };
  const coupon = await redeemCoupon(trx, guess, due, at);
  const { deliveryCharge, doubts } = chargeDelivery(form, city, { ...due, ...coupon });

  const terms = { ...promises, ...coupon, deliveryCharge };
  const figures = firstFigures({ ...terms, lines });
  checkTotal({ ...promises, ...figures }, form, [rate, city?.deliveryCharge ?? 0]);
  return { terms, figures, doubts };
}
