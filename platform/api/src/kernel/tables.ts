import type { Generated, Kysely } from "kysely";

/** The kernel's own. `app/tables.ts` adds each subject's. */
export interface Tables {
  /** The `Idempotency-Key` of each change that `once.ts` has made, with any row that it gave. */
  requestKeys: {
    scope: string;
    key: string;
    fingerprint: string;
    rowId: number | null;
    /** When the pruning job first saw it. */
    at: Generated<number | null>;
  };
  /** What `tally.ts` counts. */
  counters: { key: string; count: number; expiresAt: number };
  /** A short hash of each phone and e-mail address that no file may bring back. */
  importBars: { fingerprint: string };
  /** The first success of each staff write that had a key, to give to its repeats. */
  firstReplies: { key: string; fingerprint: string; status: number; body: string; at: number };
}

/** The connection, or a transaction on it. */
export type Database = Kysely<Tables>;
