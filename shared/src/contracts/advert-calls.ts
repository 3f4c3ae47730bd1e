import * as z from "zod/mini";
import type { AdvertAnswer } from "./marketing";

/** Holds `yes`, `no` or `HEARD_NO`. As a cookie, it goes with an order from any checkout. */
export const ANSWER_COOKIE = "poshak_adverts";
export const ANSWER_SECONDS = 365 * 86_400;
/** A refusal that has reached the server, which sets it: Safari keeps a script's cookie for a week. */
export const HEARD_NO = "no.heard";

/** A random name, by which a refusal finds the purchases that this browser made before it. */
export const BROWSER_COOKIE = "poshak_browser";
export const BROWSER_SECONDS = 30 * 86_400;

export function answerIn(cookie: string | undefined): AdvertAnswer | undefined {
  if (cookie === "yes") return "yes";
  return cookie === "no" || cookie === HEARD_NO ? "no" : undefined;
}

/** `POST`, with no body. */
export const REFUSAL_PATH = "/api/v1/adverts/refusal";

/** `GET`, with `trackingId` in the query. */
export const PURCHASE_PATH = "/api/v1/adverts/purchase";

export const purchaseEventSchema = z.object({
  /** The server's id for the purchase, and GA4's `transaction_id`. No other id follows from it. */
  eventId: z.string(),
  /** False if Meta must not hear of it from the browser: it counts later, or counted too long ago. */
  forPixel: z.boolean(),
});
export type PurchaseEvent = z.infer<typeof purchaseEventSchema>;
