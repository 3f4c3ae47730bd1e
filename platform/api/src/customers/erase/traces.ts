import { sql } from "kysely";
import type { Person } from "../../kernel/erasure";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import type { Order } from "../../orders/tables";
import type { CustomerRow } from "../tables";
import { holdingAnyOf, redacting } from "./marks";

/** Everything by which stored text may mention a customer. */
export interface Traces extends Pick<Person, "phone" | "emails" | "orderIds"> {
  /** What mail and stored replies know their orders by. */
  marks: string[];
}

export async function tracesOf(
  db: Database,
  customer: CustomerRow,
  orders: Order[],
): Promise<Traces> {
  const orderIds = orders.map(({ id }) => id);
  const links = await inChunks(orderIds, (ids) =>
    db.selectFrom("reviewLinks").select("token").where("orderId", "in", ids).execute(),
  );
  const marks = [
    ...orders.flatMap((order) => [order.trackingId, order.publicId, `/admin/orders/${order.id}`]),
    ...links.map(({ token }) => token),
  ];
  const emails = await ownEmails(db, customer, orders);
  return { phone: customer.phone, emails, orderIds, marks };
}

export function personOf({ marks, ...traces }: Traces): Person {
  const redact = redacting(traces.phone, traces.emails);
  return { ...traces, namesAnOrder: holdingAnyOf(marks), redact };
}

/** An address that a family shares, or that staff type for everyone, is not one person's to erase. */
async function ownEmails(db: Database, customer: CustomerRow, orders: Order[]): Promise<string[]> {
  const given = [customer, ...orders].flatMap(({ email }) => email?.toLowerCase() ?? []);
  const emails = [...new Set(given)];
  const lowered = sql<string>`lower(email)`;
  const shared = await inChunks(emails, (chunk) => {
    const isAnothers = sql<boolean>`${lowered} in (${sql.join(chunk)}) and phone != ${customer.phone}`;
    const real = db.selectFrom("orders").select(lowered.as("email")).where("isTest", "=", 0);
    const imported = db.selectFrom("customers").select(lowered.as("email"));
    return real.where(isAnothers).union(imported.where(isAnothers)).execute();
  });
  return emails.filter((email) => !shared.some((other) => other.email === email));
}
