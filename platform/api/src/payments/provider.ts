import type { Locale } from "poshak/shared/contracts/locale";
import type { Poisha } from "poshak/shared/contracts/money";

/** One try at collecting an order's total. */
export interface AttemptIds {
  /** Ours, of 24 characters. */
  id: string;
  /** The provider's, such as an intent's id or a session key. */
  providerRef: string;
}

export interface PaymentRequest {
  attemptId: string;
  amount: Poisha;
  orderNumber: string;
  itemNames: string[];
  itemCount: number;
  buyer: Record<"name" | "email" | "phone" | "address" | "city" | "postcode", string>;
  /** The shop's address, on which a hosted page's callbacks are built. */
  publicUrl: string;
  /** What a hosted page must hand back, for the shopper to return to this order's payment page. */
  returnTo: { order: string; locale: Locale };
}

/** Money that the provider says it took. Nothing in it has been compared with an order yet. */
export interface Charge {
  attemptId: string;
  /** What a refund names. */
  reference: string;
  amount: Poisha;
  /** Upper case. */
  currency: string;
  risky: boolean;
  /** What the provider keeps of it, if it says so with the payment. */
  fee?: Poisha | undefined;
}

export interface Standing {
  /** `busy`: money is on its way. `closed`: none can come any more. */
  state: "open" | "busy" | "closed";
  charges: Charge[];
  /** Lets the shopper go on with this attempt, where the provider allows that. */
  handoff?: string | undefined;
}

export interface RefundRequest {
  /** Ours. Asking again with the same id never refunds twice. */
  id: string;
  reference: string;
  amount: Poisha;
  reason: string;
}

export interface RefundStanding {
  state: "pending" | "done" | "failed";
  providerRef: string | null;
  failure?: string | undefined;
}

/** Every method rejects with a `ProviderError` when it gets no usable answer. */
export interface PaymentProvider {
  /** `handoff` is what the browser needs: a client secret, or the address of a hosted page. */
  start(request: PaymentRequest): Promise<{ providerRef: string; handoff: string }>;
  inquire(attempt: AttemptIds): Promise<Standing>;
  /** Stops the attempt from taking money, as far as the provider can, and says how it stands. */
  close(attempt: AttemptIds): Promise<Standing>;
  /** For a provider that works out its fee after the payment. Undefined until it has. */
  inquireFee?(reference: string): Promise<Poisha | undefined>;
  refund(request: RefundRequest): Promise<RefundStanding>;
  inquireRefund(providerRef: string): Promise<RefundStanding>;
}

/** Safe to log: it never holds an address, a key or the provider's own error object. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
}
