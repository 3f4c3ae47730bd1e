import type { Poisha } from "poshak/shared/contracts/money";
import type { RefundStanding } from "./provider";
import type { SendMoneyTables } from "./send-money/tables";

/** Money received is in the order's ledger. These two hold what is going on at the providers. */
export interface PaymentsTables extends SendMoneyTables {
  paymentAttempts: {
    id: string;
    orderId: number;
    provider: string;
    providerRef: string;
    /** The order's total when the provider was asked for it. */
    amount: Poisha;
    /** When the shopper last took it up. */
    activeAt: number;
    /** When to ask the provider about it next. Null once nothing more is expected of it. */
    nextCheckAt: number | null;
  };
  onlineRefunds: {
    id: string;
    orderId: number;
    paymentId: number;
    amount: Poisha;
    reason: string;
    state: RefundStanding["state"];
    /** Null until the provider has answered. */
    providerRef: string | null;
    failure: string | null;
    /** That of the request, so that a repeat can say how the refund stands. */
    requestKey: string | null;
    at: number;
    nextCheckAt: number | null;
  };
}

export type Attempt = PaymentsTables["paymentAttempts"];
export type Refund = PaymentsTables["onlineRefunds"];
