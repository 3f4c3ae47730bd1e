import type { Locale } from "../contracts/locale";
import type { Api } from "../contracts/transport";
import {
  type ContactRequest,
  receiptSchema,
  type SubscriptionRequest,
} from "../core-calls/messages";
import { call } from "./call";
import { keyHeader } from "./key-header";

export interface Message {
  name: string;
  email: string;
  message: string;
}

export interface Receipt {
  accepted: boolean;
  /** The backend's own words, if it gave any. */
  reason: string | undefined;
}

export function subscribe(api: Api, email: string, locale: Locale, key?: string): Promise<Receipt> {
  return send(api, "/api/Subscription/AddSubscription", { stremail: email, locale }, key);
}

export function sendContactMessage(
  api: Api,
  message: Message,
  locale: Locale,
  key?: string,
): Promise<Receipt> {
  return send(api, "/api/Master/AddContact", { TYPE: "C", ...message, locale }, key);
}

export function sendHelpRequest(
  api: Api,
  message: Message,
  locale: Locale,
  key?: string,
): Promise<Receipt> {
  const fields = { Name: message.name, Email: message.email, Message: message.message };
  return send(api, "/api/Master/AddContact", { TYPE: "H", ...fields, locale }, key);
}

async function send(
  api: Api,
  path: string,
  body: SubscriptionRequest | ContactRequest,
  key: string | undefined,
): Promise<Receipt> {
  const reply = await call(
    api,
    { method: "POST", path, headers: keyHeader(key), body },
    receiptSchema,
  );
  return { accepted: reply.Issuccess, reason: reply.Message || undefined };
}
