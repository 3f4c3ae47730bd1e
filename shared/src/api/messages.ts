import type { Locale } from "../contracts/locale";
import {
  type ContactRequest,
  receiptSchema,
  type SubscriptionRequest,
} from "../contracts/messages";
import type { Api } from "../contracts/transport";
import { call } from "./call";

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

export function subscribe(api: Api, email: string, locale: Locale): Promise<Receipt> {
  return send(api, "/api/Subscription/AddSubscription", { stremail: email, locale });
}

export function sendContactMessage(api: Api, message: Message, locale: Locale): Promise<Receipt> {
  return send(api, "/api/Master/AddContact", { TYPE: "C", ...message, locale });
}

export function sendHelpRequest(api: Api, message: Message, locale: Locale): Promise<Receipt> {
  const fields = { Name: message.name, Email: message.email, Message: message.message };
  return send(api, "/api/Master/AddContact", { TYPE: "H", ...fields, locale });
}

async function send(
  api: Api,
  path: string,
  body: SubscriptionRequest | ContactRequest,
): Promise<Receipt> {
  const reply = await call(api, { method: "POST", path, body }, receiptSchema);
  return { accepted: reply.Issuccess, reason: reply.Message || undefined };
}
