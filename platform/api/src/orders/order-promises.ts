import { isDhaka } from "poshak/internal/contracts/delivery-charge";
import { toPoisha } from "poshak/shared/contracts/money";
import { whenPrepaid } from "poshak/shared/contracts/promises";
import type { Database } from "../kernel/tables";
import { readSetting } from "../shop/read-settings";
import type { OrderPromises } from "./tables";

const NONE_SET = { dhakaDays: null, outsideDays: null, returnDays: null, freeDeliveryFrom: null };

/** What an order that is placed now keeps for good, whatever the owner promises later. */
export async function promisesFor(trx: Database, paymentMethod: string): Promise<OrderPromises> {
  const set = await readSetting(trx, "promises");
  if (!set) return NONE_SET;
  const {
    dhakaDays,
    outsideDays,
    returnDays,
    freeDeliveryFrom: from,
  } = paymentMethod === "cod" ? set : whenPrepaid(set);
  return { dhakaDays, outsideDays, returnDays, freeDeliveryFrom: from && toPoisha(from) };
}

/** Null while the order has no city, or if the owner had set no promises. */
export function deliveryDays(order: OrderPromises, city: string | null | undefined): number | null {
  if (!city) return null;
  return isDhaka(city) ? order.dhakaDays : order.outsideDays;
}
