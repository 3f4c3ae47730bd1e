import * as z from "zod/mini";
import type { ApiSettings } from "../../kernel/settings";
import type { Send } from "../descriptor";
import { amountField, idField, isSecret, NO_NEWS, orNull, timeField, wordsField } from "../fields";
import { noClearAnswer } from "../refusals";
import type { ParcelNews, Progress, WebhookReading, WebhookRequest } from "../service";
import { statusOf } from "./status-of";

/** A status that ends in `_approval_pending` is only a rider's word, so it is not here. */
const PROGRESS = new Map<string, Progress>([
  ["in_review", "booked"],
  // In real tracking histories it comes hours after booking, shortly before the first hub sends it on.
  ["pending", "picked-up"],
  ["hold", "delayed"],
  ["delivered", "delivered"],
  ["partial_delivered", "partly-delivered"],
  ["partial_delivered_return_processing", "partly-delivered"],
  ["partial_delivered_return_rider_assigned", "partly-delivered"],
  ["partial_delivered_return_received", "partly-delivered"],
  ["cancelled", "coming-back"],
  ["cancelled_return_processing", "coming-back"],
  ["cancelled_return_rider_assigned", "coming-back"],
  ["cancelled_return_received", "back"],
  ["exceptional", "lost"],
]);

export function progressOf(status: string): Progress | null {
  return PROGRESS.get(status.toLowerCase().replaceAll(" ", "_")) ?? null;
}

const inWords = (status: string): string => status.toLowerCase().replaceAll("_", " ");

const statusSchema = z.object({ delivery_status: idField });
const historySchema = z.object({ tracking: z.array(z.object({ consignment_id: idField })) });

/** Steadfast answers 401 for a parcel that is not the shop's, even to the right keys. */
async function lookUp(send: Send, path: string): Promise<ParcelNews | null> {
  const reply = await send({ path, isLookUp: true });
  const status = statusSchema.safeParse(reply.json).data?.delivery_status;
  if (status) return { ...NO_NEWS, progress: progressOf(status), words: inWords(status) };
  const code = statusOf(reply);
  if (code === 401 || code === 404) return null;
  throw noClearAnswer("Steadfast");
}

export async function askAbout(send: Send, consignment: string): Promise<ParcelNews | null> {
  // Staff may have typed the tracking code, which has letters, in place of the number.
  if (!/^[a-z\d]+$/i.test(consignment)) return null;
  const by = /^\d+$/.test(consignment)
    ? "status_with_return_status_by_cid"
    : "status_by_trackingcode";
  const news = await lookUp(send, `/${by}/${consignment}`);
  return news && { ...news, consignment };
}

export async function findByReference(send: Send, reference: string): Promise<ParcelNews | null> {
  const invoice = encodeURIComponent(reference);
  const news = await lookUp(send, `/status_by_invoice/${invoice}`);
  if (!news) return null;
  // Only the history has the number. The parcel is booked whether or not that can be read.
  const history = await send({ path: `/trackings_by_invoice/${invoice}`, isLookUp: true }).catch(
    () => undefined,
  );
  const last = historySchema.safeParse(history?.json).data?.tracking.at(-1);
  return { ...news, reference, consignment: last?.consignment_id ?? null };
}

const eventSchema = z.object({
  consignment_id: orNull(idField),
  invoice: orNull(idField),
  status: wordsField,
  tracking_message: wordsField,
  cod_amount: orNull(amountField),
  delivery_charge: orNull(amountField),
  updated_at: orNull(timeField),
});

export function readWebhook(
  settings: ApiSettings,
  { headers, body }: WebhookRequest,
): WebhookReading {
  const token = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
  if (!isSecret(token, settings.STEADFAST_WEBHOOK_TOKEN)) {
    return { status: 401, headers: {}, news: null };
  }
  const event = eventSchema.safeParse(body).data;
  if (!event?.consignment_id && !event?.invoice) return { status: 200, headers: {}, news: null };
  const progress = progressOf(event.status);
  // Until then, the amount is only what the rider is to ask for.
  const hasCollected = progress === "delivered" || progress === "partly-delivered";
  const news: ParcelNews = {
    consignment: event.consignment_id,
    reference: event.invoice,
    progress,
    words: [inWords(event.status), event.tracking_message].filter(Boolean).join(": "),
    at: event.updated_at,
    collected: hasCollected ? event.cod_amount : null,
    deliveryFee: event.delivery_charge,
    payout: null,
  };
  return { status: 200, headers: {}, news };
}
