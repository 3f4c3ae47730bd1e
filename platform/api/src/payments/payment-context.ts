import { randomBytes } from "node:crypto";
import type { ApiContext } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { type PaymentProvider, ProviderError } from "./provider";

export interface PaymentContext extends ApiContext {
  /** Throws a `ProviderError` for a provider whose keys are not set. */
  provider(id: string): PaymentProvider;
  providerName(id: string): string;
}

/** For attempts and refunds. Short, since providers limit the length of an id. */
export function newPaymentId(): string {
  return randomBytes(12).toString("hex");
}

/** Logs a provider's failure, and passes any other error on. */
export function noteFailure(context: ApiContext, error: unknown): undefined {
  if (!(error instanceof ProviderError)) throw error;
  context.log.warn({ reason: error.message }, "A payment provider failed");
}

export function providerRefusal(context: ApiContext, error: unknown): Refusal {
  noteFailure(context, error);
  const message = "The payment provider could not complete the request. Please try again.";
  return new Refusal("provider-failed", message, { status: 502 });
}
