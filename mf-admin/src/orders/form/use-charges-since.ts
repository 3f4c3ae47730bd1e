import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { toTaka } from "poshak/shared/contracts/money";
import { useState } from "react";
import type { ChargeValues } from "./chosen-lines";

/**
 * The charge fields start empty. A charge that a colleague has set since fills its field, so that
 * one typed here is seen to clash with it.
 */
export function useChargesSince(order: AdminOrder): ChargeValues {
  const [opened] = useState(order);
  const since = (name: keyof ChargeValues): number | null =>
    order[name] === opened[name] ? null : toTaka(order[name]);
  return { discount: since("discount"), deliveryCharge: since("deliveryCharge") };
}
