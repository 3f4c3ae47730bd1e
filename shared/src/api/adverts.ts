import * as z from "zod/mini";
import {
  ANSWER_COOKIE,
  ANSWER_SECONDS,
  answerIn,
  BROWSER_COOKIE,
  BROWSER_SECONDS,
  PURCHASE_PATH,
  type PurchaseEvent,
  purchaseEventSchema,
  REFUSAL_PATH,
} from "../contracts/advert-calls";
import { type AdvertAnswer, advertChoicesOf } from "../contracts/marketing";
import type { Shop } from "../contracts/shop";
import type { Api } from "../contracts/transport";
import { newRequestKey } from "../forms/request-key";
import { readCookie, writeCookie } from "../storage/cookies";
import { call } from "./call";

export type { PurchaseEvent };

/** Read it before each send, since another tab may have changed it. */
export function readAdvertAnswer(): AdvertAnswer | undefined {
  return answerIn(readCookie(ANSWER_COOKIE));
}

/** The answer holds at once, for later orders too. The promise is that of `syncAdvertAnswer`. */
export function saveAdvertAnswer(api: Api, shop: Shop, answer: AdvertAnswer): Promise<void> {
  writeCookie(ANSWER_COOKIE, answer, ANSWER_SECONDS);
  return syncAdvertAnswer(api, shop);
}

/**
 * Call it once in each document. It hands the server a refusal that has not reached it yet, which
 * stops the purchases of this browser that are still unsent. It never rejects.
 */
export async function syncAdvertAnswer(api: Api, shop: Shop): Promise<void> {
  if (!shop.features.extras) return;
  if (readCookie(ANSWER_COOKIE) === "no") {
    await call(api, { method: "POST", path: REFUSAL_PATH }, z.unknown()).catch(() => undefined);
  } else if (advertChoicesOf(shop).serverSends && readAdvertAnswer() !== "no") {
    // Named before any order, because the reply in which the server would name it can be lost.
    writeCookie(BROWSER_COOKIE, readCookie(BROWSER_COOKIE) ?? newRequestKey(), BROWSER_SECONDS);
  }
}

/**
 * How to report an `order-placed`, or null for an order that must not be reported, such as a
 * preview's. It never rejects: without an answer, the id is random and Meta is left to the server.
 */
export async function fetchPurchaseEvent(
  api: Api,
  shop: Shop,
  trackingId: string,
): Promise<PurchaseEvent | null> {
  const unaided = { eventId: newRequestKey(), forPixel: !advertChoicesOf(shop).serverSends };
  if (!shop.features.extras) return unaided;
  const request = { path: PURCHASE_PATH, query: { trackingId } };
  return call(api, request, z.nullable(purchaseEventSchema)).catch(() => unaided);
}
