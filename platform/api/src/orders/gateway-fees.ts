import { expressionBuilder, type SelectQueryBuilder } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database, Tables } from "../kernel/tables";
import type { NewEntry } from "./ledger";
import type { Entry } from "./tables";

type Payment = Pick<Entry, "method" | "reference">;

/** It has no step, so that reversing a payment and reversing its fee never take each other along. */
export function feeEntry({ method, reference }: Payment, fee: Poisha): NewEntry {
  return { kind: "gateway-fee", method, reference, amount: 0 - fee, step: null };
}

/** Every entry about a payment's fee, reversed ones and reversals included. */
export function feesOf({ method, reference }: Payment, ledger: Entry[]): Entry[] {
  return ledger.filter(
    (one) => one.kind === "gateway-fee" && one.method === method && one.reference === reference,
  );
}

/** Online payments that stand, and whose fee nobody has told. Add a selection, joins and filters. */
export function paymentsWithoutFee(
  db: Database,
): SelectQueryBuilder<Tables, "orderEntries", object> {
  const others = expressionBuilder<Tables, "orderEntries">()
    .selectFrom("orderEntries as other")
    .whereRef("other.orderId", "=", "orderEntries.orderId");
  const reversal = others.select("other.id").whereRef("other.reverses", "=", "orderEntries.id");
  const fees = others
    .where("other.kind", "=", "gateway-fee")
    .whereRef("other.method", "=", "orderEntries.method")
    .whereRef("other.reference", "=", "orderEntries.reference");
  // With as many reversals as fees, none stands.
  const standing = fees.select((eb) =>
    eb(eb.fn.countAll<number>(), "-", eb(eb.fn.count<number>("other.reverses"), "*", 2)).as("n"),
  );
  return db
    .selectFrom("orderEntries")
    .where("orderEntries.kind", "=", "online")
    .where("orderEntries.reverses", "is", null)
    .where(({ not, exists }) => not(exists(reversal)))
    .where(standing, "=", 0);
}
