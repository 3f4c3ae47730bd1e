import type { Poisha } from "poshak/shared/contracts/money";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";
import type { Delivery } from "./order-charges";

interface DeliveredOrder extends Delivery {
  cityId: number | null;
  subtotal: Poisha;
  freeDeliveryFrom: Poisha | null;
  deliveryIsSet: boolean | number;
  deliveryIsFree: boolean | number;
}

/** An order as an edit leaves it. `rate` is that of its city and thana, and `typed` a charge that staff gave. */
interface Edited {
  cityId: number | null;
  rate: Poisha;
  /** What that city charges today for the thana and address that the order had. */
  formerRate?: Poisha | undefined;
  subtotal: Poisha;
  typed?: Poisha | undefined;
}

/** What delivery costs unless staff say otherwise. */
export function usualCharge(rate: Poisha, subtotal: Poisha, freeFrom: Poisha | null): Poisha {
  return earnsFreeDelivery(subtotal, freeFrom) ? 0 : rate;
}

export function crossesFreeDelivery(
  { subtotal, freeDeliveryFrom: from }: Pick<DeliveredOrder, "subtotal" | "freeDeliveryFrom">,
  newSubtotal: Poisha,
): boolean {
  return earnsFreeDelivery(subtotal, from) !== earnsFreeDelivery(newSubtotal, from);
}

/**
 * A new city, a thana with another rate, or goods that cross the order's own amount for free delivery
 * bring the usual charge unless staff have set one, and a coupon's free delivery covers it. Typing
 * the usual charge lets it follow again.
 */
export function deliveryAfterEdit(
  order: DeliveredOrder,
  { cityId, rate, formerRate = rate, subtotal, typed }: Edited,
  isDue: boolean = cityId !== order.cityId ||
    rate !== formerRate ||
    crossesFreeDelivery(order, subtotal),
): Delivery & { deliveryIsSet: number } {
  const usual = usualCharge(rate, subtotal, order.freeDeliveryFrom);
  const deliveryCharge = typed ?? (isDue && !order.deliveryIsSet ? usual : order.deliveryCharge);
  // With no city there is no rate, so a typed 0 waives whatever it will be.
  const isKnown =
    cityId !== null ||
    cityId !== order.cityId ||
    earnsFreeDelivery(subtotal, order.freeDeliveryFrom);
  const isCovered = order.deliveryIsFree && order.deliveryDiscount === order.deliveryCharge;
  return {
    deliveryCharge,
    deliveryDiscount: isCovered && isDue ? deliveryCharge : order.deliveryDiscount,
    deliveryIsSet: Number(typed === undefined ? order.deliveryIsSet : typed !== usual || !isKnown),
  };
}
