import type { Generated } from "kysely";

export interface CallsTables {
  /** An order gets a row when it is first handed to a caller. */
  orderCalls: {
    orderId: number;
    /** The hash of the session that has it, or had it until its lease lapsed. Null once answered. */
    session: string | null;
    /** That session's e-mail address. */
    caller: string;
    heldUntil: number;
    /** The order's version when that session got it. */
    seenVersion: number;
    /** How many calls went unanswered. */
    tries: Generated<number>;
    /** When to call again. */
    dueAt: number | null;
  };
}
