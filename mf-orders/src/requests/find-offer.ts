import type { TrackedOrder } from "poshak/shared/api/orders";
import type { Locale } from "poshak/shared/contracts/locale";
import type { OwnOrder } from "poshak/shared/contracts/order-requests";
import { formatDateTime } from "poshak/shared/text/date";
import type { Messages } from "../messages/en";

export type Wish = "cancel" | "exchange" | "see";

/** What can be done with the order now, or why nothing can. `own` is known only with a proof. */
export function findOffer(
  { requests, status }: TrackedOrder,
  own: OwnOrder | undefined,
  t: Messages["requests"],
  locale: Locale,
): { text: string; wish?: Wish } | undefined {
  const { canCancel, exchangeUntil, faultsOnly, hasAsked } = requests ?? {};
  if (canCancel) return { text: t.mayCancel, wish: "cancel" };
  if (hasAsked && !own) return { text: t.wasAsked, wish: "see" };
  if (own?.request?.state === "open") return undefined;
  if (exchangeUntil) {
    const words = faultsOnly ? t.mayReport : t.mayExchange;
    const text = words(formatDateTime(exchangeUntil, locale));
    return own?.lines.length === 0 ? undefined : { text, wish: "exchange" };
  }
  if (status === "Shipped") return { text: t.onItsWay };
  return status === "Delivered" || status === "Completed" ? { text: t.tooLate } : undefined;
}
