import * as z from "zod/mini";
import type { Locale } from "../contracts/locale";
import { type Poisha, toTaka } from "../contracts/money";
import {
  addPaymentReplySchema,
  holdSchema,
  hostedPageSchema,
  intentReplySchema,
} from "../contracts/payments";
import type { Api, ApiRequest } from "../contracts/transport";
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

export async function fetchHeldUntil(api: Api, orderId: string): Promise<number> {
  return (await call(api, { path: paymentPath(orderId) }, holdSchema)).heldUntil;
}

/** The address of SSLCommerz's page for a new attempt. */
export async function startHostedPayment(
  api: Api,
  orderId: string,
  locale: Locale,
): Promise<string> {
  const request = post(`${paymentPath(orderId)}/sslcommerz`, { locale });
  return (await call(api, request, hostedPageSchema)).url;
}

export async function switchToCash(api: Api, orderId: string): Promise<void> {
  await call(api, post(`${paymentPath(orderId)}/cash`), z.unknown());
}

export async function cancelUnpaidOrder(api: Api, orderId: string): Promise<void> {
  await call(api, post(`${paymentPath(orderId)}/cancel`), z.unknown());
}
