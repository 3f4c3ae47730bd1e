import type { Database } from "../kernel/tables";
import type { Edition } from "./editions";

/**
 * Gives a reader that works its value out once for each published version, since a version never
 * changes. `read` must depend on nothing but the documents. A preview's is read every time.
 */
export function perVersion<Value>(
  db: Database,
  read: (edition: number) => Promise<Value>,
): (edition: Edition) => Promise<Value> {
  const head = db
    .selectFrom("editions")
    .select(({ fn }) => fn.max("number").as("number"))
    .compile();
  let known: { number: number; value: Value } | undefined;
  return async (edition) => {
    if (edition !== "published") return read(edition);
    const number = Number((await db.executeQuery(head)).rows[0]?.number);
    if (known?.number !== number) known = { number, value: await read(number) };
    return known.value;
  };
}
