import { MAIL_KEPT_DAYS } from "@poshak/admin-contracts/mail";
import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Tables } from "../kernel/tables";
import { SHELF_LIFE_MS } from "../outbox/queue-mail";

export const DAY_MS: number = 24 * 60 * 60_000;

export type Lifetime = {
  [Table in keyof Tables]: {
    table: Table;
    /** A row goes this many days after the time in `after`. */
    days: number;
    after: keyof Tables[Table] & string;
    only?: RawBuilder<SqlBool>;
  };
}[keyof Tables];

/**
 * A key that made an order stays as long as the order, so that no retry is late enough to double
 * it. The index on `at` has exactly this condition.
 */
export const MADE_NO_ORDER: RawBuilder<SqlBool> = sql`(scope <> 'order' or row_id is null)`;

/** What the job `prune` deletes. `docs/lifetimes.md` says why every other table is kept. */
export const LIFETIMES: Lifetime[] = [
  { table: "requestKeys", days: 90, after: "at", only: MADE_NO_ORDER },
  { table: "firstReplies", days: 7, after: "at" },
  { table: "staffSessions", days: 0, after: "expiresAt" },
  { table: "passwordAttempts", days: 0, after: "expiresAt" },
  { table: "counters", days: 0, after: "expiresAt" },
  { table: "pausedNetworks", days: 0, after: "endsAt" },
  { table: "advertBuyers", days: 0, after: "expiresAt" },
  { table: "orderCalls", days: 30, after: "heldUntil" },
  { table: "orderOrigins", days: 30, after: "at" },
  { table: "mails", days: MAIL_KEPT_DAYS - SHELF_LIFE_MS / DAY_MS, after: "giveUpAt" },
  { table: "errands", days: 90, after: "giveUpAt" },
  { table: "parcelNews", days: 180, after: "heardAt" },
  { table: "smsCodes", days: 1, after: "createdAt" },
  { table: "stockAlerts", days: 0, after: "expiresAt" },
  { table: "imports", days: 90, after: "updatedAt" },
  { table: "missingPages", days: 90, after: "lastAt" },
  { table: "exportedProducts", days: 366, after: "exportedAt" },
];
