import type { Hold } from "poshak/shared/api/payments";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { addressOf, type Draft } from "../checkout/draft";

/** Whether the checkout form now names another recipient or address than the order has. */
export function isCorrected(draft: Draft, hold: Hold | null | undefined): boolean {
  const order = hold?.details;
  if (!order || !(draft.fullName || draft.phone)) return false;
  const pairs: [typed: string, stored: string][] = [
    [draft.fullName, order.name],
    [normalisePhone(draft.phone) ?? "", order.phone],
    [draft.email, order.email ?? ""],
    [addressOf(draft), order.address],
    [toLatinDigits(draft.zip), order.postcode],
    [draft.cityId, String(order.cityId ?? "")],
    [draft.note, order.note],
  ];
  return pairs.some(([typed, stored]) => typed.trim().normalize() !== stored.normalize());
}
