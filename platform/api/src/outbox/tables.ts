import type { Generated, Selectable } from "kysely";

export interface OutboxTables {
  /** The outbox, and the record of what has left it. */
  mails: {
    id: Generated<number>;
    /** The same at every try, so that a mailbox can drop a copy sent after a lost reply. */
    messageId: string;
    /** Null stands for whoever the shop's owners are when it is sent. */
    recipient: string | null;
    subject: string;
    /** A `Letter`, as JSON. */
    letter: string;
    createdAt: number;
    /** When to try next. Null once it is sent or given up. */
    dueAt: number | null;
    giveUpAt: number;
    tries: Generated<number>;
    error: string | null;
    sentAt: number | null;
    /** The allowance and mailbox that it counts against, if anyone could have caused it. */
    allowance: string | null;
    /** What it is about, while it is held back and nothing has made up for that. */
    heldFor: string | null;
  };
  /** The outbox's other half: calls to outside services, and the record of how each ended. */
  errands: {
    id: Generated<number>;
    kind: string;
    key: string;
    orderId: number | null;
    /** What its kind needs to make the call, as JSON. */
    payload: string;
    state: ErrandState;
    createdAt: number;
    /** When to look at it next. Null once it has ended. */
    dueAt: number | null;
    giveUpAt: number;
    tries: Generated<number>;
    /** Why the last try failed, in words and as a code. */
    error: string | null;
    code: string | null;
    /** The service's own id for what it did. */
    receipt: string | null;
  };
}

/** One is `unknown` if it may have been done, and could not be repeated safely. */
export type ErrandState = "waiting" | "under-way" | "done" | "failed" | "unknown" | "withdrawn";

export type Errand = Selectable<OutboxTables["errands"]>;
export type StoredMail = Selectable<OutboxTables["mails"]>;
