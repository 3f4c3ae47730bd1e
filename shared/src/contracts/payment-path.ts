/** What a shopper can do with an unpaid order, other than pay it. */
export type WayOut = "cash" | "cancel";

/** An order's payment page. With a `choice`, the page asks the shopper to confirm that instead. */
export function paymentPath(orderId: string, choice?: WayOut): string {
  return `/payment/${encodeURIComponent(orderId)}${choice ? `?choice=${choice}` : ""}`;
}
