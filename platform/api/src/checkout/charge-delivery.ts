import { deliveryRate, type RatedCity } from "poshak/shared/contracts/delivery-rate";
import type { Poisha } from "poshak/shared/contracts/money";
import { moneyText } from "../orders/money-text";
import type { Order } from "../orders/tables";
import type { OrderForm } from "./order-form";

type Bill = Pick<Order, "subtotal" | "discount" | "deliveryCharge" | "deliveryIsFree">;

/**
 * The charge for an order whose usual bill is `due`, and what staff should know if it may be too low.
 * A sender that knows nothing of thanas shows the city's charge, and is never charged more.
 */
export function chargeDelivery(
  form: OrderForm,
  city: RatedCity | undefined,
  due: Bill & { isFree: boolean },
): { deliveryCharge: Poisha; doubts: string[] } {
  const { subtotal, discount, deliveryCharge } = due;
  const usual = { deliveryCharge, doubts: [] };
  if (!city || due.isFree || due.deliveryIsFree) return usual;
  const { thana, rival } = deliveryRate(city, form.recipient);

  const sawCityCharge =
    form.freeDelivery === undefined && form.total === subtotal - discount + city.deliveryCharge;
  if (thana && sawCityCharge && city.deliveryCharge < deliveryCharge) {
    const [cost, shown] = [deliveryCharge, city.deliveryCharge].map(moneyText);
    const doubt = `Delivery to ${thana.en} costs ${cost}, but the shopper was shown and charged ${shown}.`;
    return { deliveryCharge: city.deliveryCharge, doubts: [doubt] };
  }

  const rivalCharge = rival?.charge ?? city.deliveryCharge;
  if (!thana || !rival || rivalCharge < deliveryCharge) return usual;
  const doubt = `Delivery was charged for ${thana.en}, but the address names ${rival.en}, which costs ${moneyText(rivalCharge)}.`;
  return { deliveryCharge, doubts: [doubt] };
}
