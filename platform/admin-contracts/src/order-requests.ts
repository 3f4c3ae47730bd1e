import { money } from "poshak/internal/contracts/wire-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import {
  askedPiecesSchema,
  EXCHANGE_REASONS,
  type ExchangeReason,
  REQUEST_STATES,
} from "poshak/shared/contracts/order-requests";
import * as z from "zod/mini";
import { sizeOffersSchema } from "./orders";
import { pageQuerySchema } from "./products";

export const REQUESTS = "/api/v1/admin/order-requests";
export const REQUESTS_PER_PAGE = 20;

export const REASON_NAMES: Record<ExchangeReason, string> = {
  "too-small": "Too small",
  "too-large": "Too large",
  colour: "Wants another colour",
  defective: "Damaged or defective",
  "wrong-item": "Not what was ordered",
  other: "Another reason",
};

const requestSchema = z.object({
  id: z.int(),
  kind: z.enum(["cancellation", "exchange"]),
  state: z.enum(REQUEST_STATES),
  askedAt: z.number(),
  reason: z.nullable(z.enum(EXCHANGE_REASONS)),
  note: z.string(),
  pieces: z.array(askedPiecesSchema),
  /** While it is open, those of the wanted sizes that are on sale, at this order's prices. */
  offers: sizeOffersSchema,
  /** Staff had confirmed the order before it was cancelled, so they may have packed it. */
  wasConfirmed: z.boolean(),
  answer: z.string(),
  closedBy: z.nullable(z.string()),
  order: z.object({
    id: z.int(),
    number: z.string(),
    name: z.string(),
    phone: z.string(),
    hasEmail: z.boolean(),
    refundDue: money,
    /** Said to be sent by Send Money. */
    unchecked: money,
  }),
});
export type AdminRequest = z.infer<typeof requestSchema>;

/** Without `show`, the requests that are still open. */
export const requestQuerySchema = z.extend(pageQuerySchema, {
  show: z.optional(z.enum(["done"])),
});
export type RequestQuery = z.infer<typeof requestQuerySchema>;

export const requestQueueSchema = z.object({
  items: z.array(requestSchema),
  total: z.int(),
  /** In the whole queue, whatever was asked for. */
  open: z.int(),
});
export type RequestQueue = z.infer<typeof requestQueueSchema>;

/** `GET /api/v1/admin/orders/:id/requests` */
export const orderRequestsSchema = z.object({
  requests: z.array(requestSchema),
  privateUrl: z.string(),
});
export type OrderRequests = z.infer<typeof orderRequestsSchema>;

export const declineSchema = z.object({
  answer: z
    .string()
    .check(
      z.trim(),
      z.minLength(1, "Tell the customer why"),
      z.maxLength(ORDER_LIMITS.note, `Use at most ${ORDER_LIMITS.note} characters`),
    ),
});
