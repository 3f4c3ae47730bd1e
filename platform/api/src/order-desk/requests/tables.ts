import type { Generated, Selectable } from "kysely";
import type { ExchangeReason, RequestState } from "poshak/shared/contracts/order-requests";

export interface RequestsTables {
  /** Written only under the lock of its order, which has at most one that is open. */
  orderRequests: {
    id: Generated<number>;
    orderId: number;
    /** A cancellation is already done, and is open until staff have seen it. */
    kind: "cancellation" | "exchange";
    state: RequestState;
    askedAt: number;
    reason: ExchangeReason | null;
    /** In the shopper's words. */
    note: string;
    /** A JSON list of `AskedPieces`. */
    pieces: string;
    wasConfirmed: Generated<number>;
    /** Why it was declined, as the shopper reads it. */
    answer: string | null;
    closedBy: string | null;
    /** The parcel that accepting it made. */
    exchange: number | null;
  };
}

export type OrderRequest = Selectable<RequestsTables["orderRequests"]>;
