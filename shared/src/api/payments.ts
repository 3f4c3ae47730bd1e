import * as z from "zod/mini";
import type { Locale } from "../contracts/locale";
import { type Poisha, toTaka } from "../contracts/money";
import { type Hold, holdSchema, hostedPageSchema } from "../contracts/online-payment";
import type { CodeAnswer } from "../contracts/sms-code";
import type { Api, ApiRequest } from "../contracts/transport";
import { addPaymentReplySchema, intentReplySchema } from "../core-calls/payments";
import { call } from "./call";

/** These calls wait for the provider, which the API gives up on first. */
const TIMEOUT_MS = 45_000;

function post(path: string, body: object = {}): ApiRequest {
  return { method: "POST", path, body, timeoutMs: TIMEOUT_MS };
}

const paymentPath = (orderId: string): string => `/api/v1/payments/${encodeURIComponent(orderId)}`;

export interface CardOrder {
  orderId: string;
  total: Poisha;
  email: string;
}

/** The client secret, or null when the shop will not start a card payment for this order. */
export async function createPaymentIntent(api: Api, order: CardOrder): Promise<string | null> {
  const body = { Amount: toTaka(order.total), ORDER_NO: order.orderId, EMAIL: order.email };
  const reply = await call(api, post("/api/Order/create-payment-intent", body), intentReplySchema);
  return reply.clientSecret ?? null;
}

/** The order's tracking id, or null when the shop could not confirm the payment. */
export async function addCardPayment(
  api: Api,
  order: CardOrder,
  transactionId: string,
): Promise<string | null> {
  const body = {
    ORDER_NO: order.orderId,
    PAYMENT_METHOD: "CARD",
    AMOUNT: toTaka(order.total),
    TRANSACTION_ID: transactionId,
  };
  const reply = await call(api, post("/api/Order/AddPayments", body), addPaymentReplySchema);
  return reply.Issuccess ? String(reply.Tracking ?? "") : null;
}

export type { Hold };

export function fetchHold(api: Api, orderId: string): Promise<Hold> {
  return call(api, { path: paymentPath(orderId) }, holdSchema);
}

export async function fetchHeldUntil(api: Api, orderId: string): Promise<number> {
  return (await fetchHold(api, orderId)).heldUntil;
}

/** The address of a provider's page for a new attempt. Released callers name no `method`. */
export async function startHostedPayment(
  api: Api,
  orderId: string,
  locale: Locale,
  method = "sslcommerz",
): Promise<string> {
  const request = post(`${paymentPath(orderId)}/${encodeURIComponent(method)}`, { locale });
  return (await call(api, request, hostedPageSchema)).url;
}

/** Without an `answer`, a shop that wants a code by SMS puts the order on hold. */
export async function switchToCash(api: Api, orderId: string, answer?: CodeAnswer): Promise<void> {
  await call(api, { ...post(`${paymentPath(orderId)}/cash`), query: { ...answer } }, z.unknown());
}

export async function cancelUnpaidOrder(api: Api, orderId: string): Promise<void> {
  await call(api, post(`${paymentPath(orderId)}/cancel`), z.unknown());
}
