import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "./tables";

/** What a customer can be recognised by. */
export interface Person {
  phone: string;
  /** In lower case, and without any that another customer uses too. */
  emails: string[];
  orderIds: number[];
  /** Whether the text has one of their orders' ids or links. */
  namesAnOrder(text: string): boolean;
  /** The text without their phone, however it is spelt, or any of `emails`. */
  redact(text: string): string;
}

/** Of a table's rows up to the id `upTo`, only those `found` mention the person. */
export interface Searched {
  upTo: number;
  found: number[];
}

/**
 * Announced once a customer's orders have lost their details. Every subject that keeps anything
 * about a person hears it, and removes that.
 */
export interface CustomerErased extends Person {
  /** The mail is too much to read while orders wait, so most of it has been searched beforehand. */
  mail: Searched;
}

declare module "./facts" {
  interface Facts {
    "customer-erased": CustomerErased;
  }
}

/** Reads a table in slices. `next` gives the rows that follow the last one read. */
export async function* everyRow<Row>(
  next: (last: Row | undefined) => { limit(most: number): { execute(): Promise<Row[]> } },
): AsyncGenerator<Row> {
  let last: Row | undefined;
  do {
    const rows = await next(last).limit(500).execute();
    yield* rows;
    last = rows.at(-1);
    await nextTurn();
  } while (last);
}

/** A repeat then reaches its handler, where `changeOnce` still keeps it from doubling anything. */
export async function eraseFromReplies(trx: Database, erased: CustomerErased): Promise<void> {
  const replies = trx.selectFrom("firstReplies").select(["key", "body"]).orderBy("key");
  const rows = everyRow<{ key: string; body: string }>((last) =>
    replies.where("key", ">", last?.key ?? ""),
  );
  for await (const { key, body } of rows) {
    if (erased.redact(body) === body && !erased.namesAnOrder(body)) continue;
    await trx.deleteFrom("firstReplies").where("key", "=", key).execute();
  }
}
