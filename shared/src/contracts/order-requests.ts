import * as z from "zod/mini";
import { inTaka } from "./in-taka";
import { LOCALES } from "./locale";
import { ORDER_LIMITS } from "./order-limits";
import { quantitySchema } from "./order-quantity";

export const ORDER_REQUESTS = "/api/v1/order-requests";

export const EXCHANGE_REASONS = [
  "too-small",
  "too-large",
  "colour",
  "defective",
  "wrong-item",
  "other",
] as const;
export type ExchangeReason = (typeof EXCHANGE_REASONS)[number];

/** The shop's own faults, which are put right even when no exchange was promised. */
export function isFault(reason: ExchangeReason): boolean {
  return reason === "defective" || reason === "wrong-item";
}

/** `closed` needs no more of anybody: a cancellation that staff saw, or pieces that were returned. */
export const REQUEST_STATES = ["open", "accepted", "declined", "withdrawn", "closed"] as const;
export type RequestState = (typeof REQUEST_STATES)[number];

const id = z.int32();
const trackingId = z.string().check(z.maxLength(100));
const note = z._default(z.string().check(z.trim(), z.maxLength(ORDER_LIMITS.note)), "");

/** It goes in the body of a POST, which no log, cache or referrer keeps. */
export const provenOrderSchema = z.object({
  trackingId,
  /** The order's `ORDER_ID`, or the key from its private link or from a right code. */
  proof: z.string().check(z.maxLength(100)),
});
export type ProvenOrder = z.infer<typeof provenOrderSchema>;

export const cancellationSchema = z.extend(provenOrderSchema, { note });
export type Cancellation = z.infer<typeof cancellationSchema>;

export const exchangeAskSchema = z.extend(provenOrderSchema, {
  pieces: z
    .array(z.object({ lineId: id, quantity: quantitySchema, sizeId: id }))
    .check(z.minLength(1, "Choose what to exchange"), z.maxLength(ORDER_LIMITS.lines)),
  reason: z.enum(EXCHANGE_REASONS),
  note,
});
export type ExchangeAsk = z.infer<typeof exchangeAskSchema>;

export const withdrawalSchema = z.extend(provenOrderSchema, { requestId: id });

const variant = { sizeId: id, colour: z.string(), size: z.string() };
const item = { lineId: id, name: z.string(), nameBn: z.nullable(z.string()), ...variant };

/** Pieces of one line and what is wanted for them, under the names that they had then. */
export const askedPiecesSchema = z.object({
  ...item,
  quantity: z.number(),
  wanted: z.object(variant),
});
export type AskedPieces = z.infer<typeof askedPiecesSchema>;

const exchangeableSchema = z.object({
  ...item,
  picture: z.nullable(z.string()),
  quantity: z.number(),
  /** `extra` is what one piece costs more, or less, than the one that it replaces. */
  choices: z.array(z.object({ ...variant, inStock: z.boolean(), extra: inTaka() })),
});
export type Exchangeable = z.infer<typeof exchangeableSchema>;

/** What only the buyer may see. Every call that takes a proof answers with it. */
export const ownOrderSchema = z.object({
  placedAt: z.number(),
  /** The reasons for which an exchange can be asked for now, and the pieces that it can be for. */
  reasons: z.array(z.enum(EXCHANGE_REASONS)),
  lines: z.array(exchangeableSchema),
  /** The latest request for an exchange. */
  request: z.nullable(
    z.object({
      id,
      state: z.enum(REQUEST_STATES),
      askedAt: z.number(),
      pieces: z.array(askedPiecesSchema),
      /** Why staff declined it. */
      answer: z.string(),
    }),
  ),
});
export type OwnOrder = z.infer<typeof ownOrderSchema>;

export const codeAskSchema = z.object({
  trackingId,
  locale: z.optional(z.enum(LOCALES)),
  /** Without it, no code is sent while an earlier one is still good. */
  again: z.optional(z.boolean()),
});
export type CodeAsk = z.infer<typeof codeAskSchema>;

export const codeSentSchema = z.object({
  outcome: z.enum(["sent", "unknown", "unavailable", "too-many", "bad-number"]),
});
export type CodeSent = z.infer<typeof codeSentSchema>;

export const codeTrySchema = z.object({ trackingId, code: z.string().check(z.maxLength(100)) });
export type CodeTry = z.infer<typeof codeTrySchema>;

export const codeProofSchema = z.object({ proof: z.string(), placedAt: z.number() });
export type CodeProof = z.infer<typeof codeProofSchema>;
