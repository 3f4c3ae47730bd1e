import { nameKey } from "@poshak/admin-contracts/product-draft";
import { COURIERS } from "../couriers/couriers";

/** A courier that the shop knows has its own spelling, however staff typed it. */
export function courierName(typed: string): string {
  const key = nameKey(typed);
  return COURIERS.find(({ id, name }) => key === id || key === nameKey(name))?.name ?? typed.trim();
}
