import type { Turn } from "@poshak/admin-contracts/calls";
import { isPostgres } from "@poshak/storage/database";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Database, Tables } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";

const CALLS_LOCK = 7_109_654;

/** A session, not a login, since two phones in a small shop often share one. */
export interface Caller extends By {
  session: string;
}

export type Standing = keyof Turn["counts"];

export interface Queued {
  id: number;
  phone: string;
  version: number;
  placedAt: number;
  dueAt: number | null;
  standing: Standing;
}

/** Makes callers take turns until the transaction ends. It comes before any order's lock. */
export async function lockQueue(trx: Database): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${CALLS_LOCK})`.execute(trx);
}

/** The leases that others hold, with their phones. Whoever has one order of a phone has them all. */
export function heldByOthers(
  db: Database,
  { session, at }: Caller,
): SelectQueryBuilder<Tables, "orderCalls" | "orders", object> {
  return db
    .selectFrom("orderCalls")
    .innerJoin("orders", "orders.id", "orderCalls.orderId")
    .where("heldUntil", ">", at)
    .where("session", "!=", session)
    .where("status", "=", "Pending");
}

/** Every Pending order and where it stands. The first three are what `confirm` refuses. */
export function queueFor(
  db: Database,
  caller: Caller,
): SelectQueryBuilder<Tables & { queue: Queued }, "queue", object> {
  const standing = sql<Standing>`case
    when attention is not null then 'onHold'
    when claim_state = 'open' then 'toCheck'
    when payment_method <> 'cod' and paid = 0 and refunded = 0 and total >= 100 then 'unpaid'
    when phone in ${heldByOthers(db, caller).select("phone")} then 'withOthers'
    when due_at > ${caller.at} then 'later'
    else 'waiting' end`;
  const pending = db
    .selectFrom("orders")
    .leftJoin("orderCalls", "orderCalls.orderId", "orders.id")
    .select(["id", "phone", "version", "placedAt", "dueAt", standing.as("standing")])
    .where("status", "=", "Pending")
    .where("isTest", "=", 0);
  return db.selectFrom(pending.as("queue"));
}

export async function countQueue(
  db: Database,
  caller: Caller,
): Promise<Pick<Turn, "counts" | "backAt">> {
  const rows = await queueFor(db, caller)
    .select(({ fn }) => [
      "standing",
      fn.countAll<number>().as("count"),
      fn.min("dueAt").as("first"),
    ])
    .groupBy("standing")
    .execute();
  const counts = { waiting: 0, withOthers: 0, later: 0, onHold: 0, toCheck: 0, unpaid: 0 };
  for (const { standing, count } of rows) counts[standing] = count;
  return { counts, backAt: rows.find(({ standing }) => standing === "later")?.first ?? null };
}
