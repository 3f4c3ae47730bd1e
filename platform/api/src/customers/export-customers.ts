import { setImmediate as nextTurn } from "node:timers/promises";
import { toTaka } from "poshak/shared/contracts/money";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../kernel/csv";
import { dhakaTime } from "../kernel/dhaka-time";
import type { Database } from "../kernel/tables";
import { type KnownCustomer, presentCustomers } from "./present-customers";
import type { CustomerRow } from "./tables";

const BATCH_SIZE = 200;

type Exported = KnownCustomer & { isSubscribed: boolean; notes: string[] };

const yesOrNo = (flag: boolean): string => (flag ? "yes" : "no");

const COLUMNS: Record<string, (customer: Exported) => CsvCell> = {
  Name: ({ name }) => name,
  Phone: ({ phone }) => phone,
  Email: ({ email }) => email,
  Address: ({ addresses }) => addresses[0]?.address,
  Thana: ({ addresses }) => addresses[0]?.thana,
  District: ({ addresses }) => addresses[0]?.city,
  Postcode: ({ addresses }) => addresses[0]?.postcode,
  "Accepts Email Marketing": ({ isSubscribed }) => yesOrNo(isSubscribed),
  Orders: ({ orders }) => orders,
  Spent: ({ spent }) => toTaka(spent),
  Delivered: ({ delivered }) => delivered,
  Refused: ({ refused }) => refused,
  "Last order": ({ lastOrderAt }) => lastOrderAt && dhakaTime(lastOrderAt),
  Blocked: ({ isBlocked }) => yesOrNo(isBlocked),
  "Staff notes": ({ notes }) => notes.join("\n"),
};

/** Every customer as CSV, the oldest first, without ever holding them all. */
export async function* exportCustomers(db: Database): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  const batch = db.selectFrom("customers").selectAll().orderBy("id").limit(BATCH_SIZE);
  for (let after = 0; ; await nextTurn()) {
    const rows = await batch.where("id", ">", after).execute();
    const last = rows.at(-1);
    if (!last) return;
    const customers = await inFull(db, rows);
    yield csvLines(customers.map((one) => Object.values(COLUMNS).map((cell) => cell(one))));
    after = last.id;
  }
}

async function inFull(db: Database, rows: CustomerRow[]): Promise<Exported[]> {
  const customers = await presentCustomers(db, rows);
  const ids = rows.map(({ id }) => id);
  const emails = customers.map(({ email }) => email?.toLowerCase() ?? "");
  const notes = await db
    .selectFrom("customerNotes")
    .selectAll()
    .where("customerId", "in", ids)
    .orderBy("id")
    .execute();
  const subscribers = await db
    .selectFrom("subscribers")
    .select("email")
    .where("email", "in", emails)
    .where("confirmedAt", "is not", null)
    .execute();
  const subscribed = new Set(subscribers.map(({ email }) => email));
  return customers.map((customer) => ({
    ...customer,
    isSubscribed: subscribed.has(customer.email?.toLowerCase() ?? ""),
    notes: notes.filter((note) => note.customerId === customer.id).map(({ text }) => text),
  }));
}
