import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import * as z from "zod/mini";
import { orderSchema } from "./orders";

export const CALLS = "/api/v1/admin/calls";

/** How long an order stays with its caller after their last sign of life. */
export const CALL_LEASE_MS: number = 10 * 60_000;

export const turnRequestSchema = z.object({
  /** The order on the caller's screen. They keep it or are told why not, and get no other. */
  showing: z.optional(z.int32()),
  /** Takes an order whose time to be called again has yet to come, if no other waits. */
  early: z.optional(z.boolean()),
});
export type TurnRequest = z.infer<typeof turnRequestSchema>;

export const cancelReasonSchema = z
  .string()
  .check(z.trim(), z.minLength(1, "Give a reason"), z.maxLength(ORDER_LIMITS.note));

/** `version` is that of the order as it was read out. */
export const callAnswerSchema = z.discriminatedUnion("answer", [
  z.object({ answer: z.literal("confirm"), version: z.int32() }),
  z.object({ answer: z.literal("cancel"), version: z.int32(), reason: cancelReasonSchema }),
  z.object({ answer: z.enum(["no-answer", "skip"]) }),
]);
export type CallAnswer = z.infer<typeof callAnswerSchema>;

const callSchema = z.object({
  order: orderSchema,
  /** How many calls went unanswered. */
  tries: z.number(),
  /** The staff's notes on the order, and then on its customer. */
  notes: z.array(z.string()),
  /** What has changed since the caller got the order. */
  changes: z.array(z.object({ id: z.number(), actor: z.string(), text: z.string() })),
  /** This phone's other orders that have yet to reach it. */
  others: z.array(z.pick(orderSchema, { id: true, number: true, status: true, total: true })),
});
export type Call = z.infer<typeof callSchema>;

export const turnSchema = z.object({
  call: z.nullable(callSchema),
  /** Why the caller no longer has the order that they had. */
  lost: z.nullable(z.string()),
  /** The Pending orders, each counted once. `waiting` includes the caller's own. */
  counts: z.object({
    waiting: z.number(),
    withOthers: z.number(),
    later: z.number(),
    onHold: z.number(),
    toCheck: z.number(),
    unpaid: z.number(),
  }),
  /** When the first of `later` comes back. */
  backAt: z.nullable(z.number()),
});
export type Turn = z.infer<typeof turnSchema>;

export const scoresSchema = z.array(
  z.object({
    courier: z.string(),
    /** Null if the courier could not be asked. */
    score: z.nullable(
      z.object({
        deliveredPercent: z.nullable(z.number()),
        parcels: z.string(),
        reports: z.number(),
      }),
    ),
  }),
);
export type Scores = z.infer<typeof scoresSchema>;
