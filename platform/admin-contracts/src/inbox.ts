import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import { pageQuerySchema } from "./products";

export const MESSAGES_PER_PAGE = 20;
export const SUBSCRIBERS_PER_PAGE = 50;

const q = z.optional(z.string().check(z.maxLength(100)));

export const inboxQuerySchema = z.extend(pageQuerySchema, {
  /** Part of the sender's name or address, or of the text. */
  q,
  /** Without one, the messages that are still open. */
  show: z.optional(z.enum(["done", "all"])),
});
export type InboxQuery = z.infer<typeof inboxQuerySchema>;

const inboxMessageSchema = z.object({
  id: z.int(),
  kind: z.enum(["contact", "help"]),
  name: z.string(),
  email: z.string(),
  text: z.string(),
  createdAt: z.number(),
  /** Who marked it as dealt with. */
  doneBy: z.nullable(z.string()),
});
export type InboxMessage = z.infer<typeof inboxMessageSchema>;

export const inboxSchema = z.object({
  items: z.array(inboxMessageSchema),
  total: z.int(),
  /** In the whole inbox, whatever was asked for. */
  open: z.int(),
});
export type Inbox = z.infer<typeof inboxSchema>;

export const messageChangeSchema = z.object({ done: z.boolean() });

export const SUBSCRIBER_STATES = ["confirmed", "unconfirmed", "unsubscribed"] as const;
export type SubscriberState = (typeof SUBSCRIBER_STATES)[number];

export const subscriberFilterSchema = z.object({ q, state: z.optional(z.enum(SUBSCRIBER_STATES)) });
export type SubscriberFilter = z.infer<typeof subscriberFilterSchema>;

export const subscriberQuerySchema = z.extend(subscriberFilterSchema, pageQuerySchema.shape);
export type SubscriberQuery = z.infer<typeof subscriberQuerySchema>;

const subscriberSchema = z.object({
  id: z.int(),
  email: z.string(),
  locale: z.enum(LOCALES),
  state: z.enum(SUBSCRIBER_STATES),
  createdAt: z.number(),
});
export type Subscriber = z.infer<typeof subscriberSchema>;

export const subscribersSchema = z.object({
  items: z.array(subscriberSchema),
  total: z.int(),
  counts: z.partialRecord(z.enum(SUBSCRIBER_STATES), z.int()),
});
export type Subscribers = z.infer<typeof subscribersSchema>;
