import * as z from "zod/mini";
import type { ApiSettings } from "../../kernel/settings";
import type { Send } from "../descriptor";
import { amountField, idField, isSecret, NO_NEWS, orNull, timeField, wordsField } from "../fields";
import { noClearAnswer } from "../refusals";
import type { ParcelNews, Progress, WebhookReading, WebhookRequest } from "../service";

/** It is public: Pathao's own plugin sends it for every shop. */
const USUAL_INTEGRATION_SECRET = "f3992ecc-59da-4cbe-a049-a13da2018d51";

/** By the words of an event or a status. A payment says nothing of where the parcel is. */
const PROGRESS = new Map<string, Progress>([
  ["created", "booked"],
  ["pending", "booked"],
  ["pickup requested", "booked"],
  ["assigned for pickup", "booked"],
  ["pickup failed", "booked"],
  ["pickup cancelled", "coming-back"],
  ["picked", "picked-up"],
  ["at the sorting hub", "in-transit"],
  ["in transit", "in-transit"],
  ["received at last mile hub", "in-transit"],
  ["assigned for delivery", "out-for-delivery"],
  ["delivery failed", "delayed"],
  ["on hold", "delayed"],
  ["delivered", "delivered"],
  ["partial delivery", "partly-delivered"],
  // Goods come back from an exchange too, and staff must count them.
  ["exchange", "partly-delivered"],
  ["exchanged", "partly-delivered"],
  ["return", "coming-back"],
  ["returned", "coming-back"],
  ["paid return", "coming-back"],
  ["return id created", "coming-back"],
  ["return in transit", "coming-back"],
  ["returned to merchant", "back"],
]);

const inWords = (status: string): string => status.toLowerCase().replace(/[-_]/g, " ");

const infoSchema = z.object({
  data: z.object({
    merchant_order_id: orNull(idField),
    order_status: idField,
    updated_at: orNull(timeField),
    invoice_id: orNull(idField),
  }),
});

export async function askAbout(send: Send, consignment: string): Promise<ParcelNews | null> {
  if (!/^[a-z\d]+$/i.test(consignment)) return null;
  const { status, json } = await send({ path: `/orders/${consignment}/info` });
  if ([400, 404, 422].includes(status)) return null;
  const info = infoSchema.safeParse(json).data?.data;
  if (!info) throw noClearAnswer("Pathao");
  const words = inWords(info.order_status);
  const { merchant_order_id: reference, updated_at: at, invoice_id: payout } = info;
  const progress = PROGRESS.get(words) ?? null;
  return { ...NO_NEWS, consignment, reference, progress, words, at, payout };
}

const eventSchema = z.object({
  event: z.pipe(idField, z.string().check(z.startsWith("order."))),
  consignment_id: idField,
  merchant_order_id: orNull(idField),
  timestamp: orNull(timeField),
  updated_at: orNull(timeField),
  collected_amount: orNull(amountField),
  delivery_fee: orNull(amountField),
  invoice_id: orNull(idField),
  reason: wordsField,
});
const setUpSchema = z.object({ event: z.literal("webhook_integration") });

export function readWebhook(settings: ApiSettings, request: WebhookRequest): WebhookReading {
  const { PATHAO_WEBHOOK_SECRET: secret, PATHAO_INTEGRATION_SECRET: ownValue } = settings;
  const value = ownValue ?? USUAL_INTEGRATION_SECRET;
  const accepted = {
    status: 202,
    headers: { "x-pathao-merchant-webhook-integration-secret": value },
  };
  if (!isSecret(request.headers["x-pathao-signature"], secret)) {
    // The set-up event may come unsigned. It can be given the public value, but never a secret one.
    const isSetUp = secret && !ownValue && setUpSchema.safeParse(request.body).success;
    return isSetUp ? { ...accepted, news: null } : { status: 401, headers: {}, news: null };
  }
  const event = eventSchema.safeParse(request.body).data;
  if (!event) return { ...accepted, news: null };
  const words = inWords(event.event.slice("order.".length));
  const news: ParcelNews = {
    consignment: event.consignment_id,
    reference: event.merchant_order_id,
    progress: PROGRESS.get(words) ?? null,
    words: [words, event.reason].filter(Boolean).join(": "),
    // `timestamp` may be when this copy was sent.
    at: event.updated_at ?? event.timestamp,
    collected: event.collected_amount,
    deliveryFee: event.delivery_fee,
    payout: words === "paid" ? event.invoice_id : null,
  };
  return { ...accepted, news };
}
