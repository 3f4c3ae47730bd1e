import { sql } from "kysely";
import type { CustomerErased } from "../../kernel/erasure";
import { barFromImports } from "../../kernel/import-bars";
import { inChunks } from "../../kernel/in-chunks";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { eraseFromOrders } from "../../orders/erase-from-orders";
import { lockOrder } from "../../orders/lock-order";
import type { Order } from "../../orders/tables";
import { lockCustomer } from "../read-customer";
import type { CustomerRow } from "../tables";
import { holdingAnyOf, redacting } from "./marks";
import { whatIsUnfinished } from "./unfinished";

/** Removes a person from every table, and leaves their orders' goods and money. */
export async function eraseCustomer(trx: Database, id: number, by: By): Promise<void> {
  const customer = await lockCustomer(trx, id);
  const { phone } = customer;
  const orders = await lockOrdersOf(trx, phone);
  const unfinished = await whatIsUnfinished(trx, phone);
  if (unfinished.length > 0) {
    const message = ["This customer cannot be erased yet.", ...unfinished].join(" ");
    throw new Refusal("unfinished-business", message);
  }

  const emails = await ownEmails(trx, customer, orders);
  const erased: CustomerErased = {
    phone,
    emails,
    orderIds: orders.map((order) => order.id),
    namesAnOrder: holdingAnyOf(await marksOf(trx, orders)),
    redact: redacting(phone, emails),
  };
  await eraseFromOrders(trx, orders, erased, by);
  await trx.deleteFrom("customerNotes").where("customerId", "=", id).execute();
  await trx.deleteFrom("customers").where("id", "=", id).execute();
  await barFromImports(trx, [phone, ...emails]);
  await by.announce(trx, "customer-erased", erased);
}

async function lockOrdersOf(trx: Database, phone: string): Promise<Order[]> {
  const theirs = trx.selectFrom("orders").select("id");
  const found = await theirs.where((eb) => eb.and({ phone, isTest: 0 })).execute();
  const orders: Order[] = [];
  for (const which of found.sort((a, b) => a.id - b.id)) {
    const order = await lockOrder(trx, which);
    // An edit may have moved it while this waited for its lock.
    if (order?.phone === phone) orders.push(order);
  }
  return orders;
}

/** An address that a family shares, or that staff type for everyone, is not one person's to erase. */
async function ownEmails(trx: Database, customer: CustomerRow, orders: Order[]): Promise<string[]> {
  const given = [customer, ...orders].flatMap(({ email }) => email?.toLowerCase() ?? []);
  const emails = [...new Set(given)];
  const lowered = sql<string>`lower(email)`;
  const shared = await inChunks(emails, (chunk) => {
    const others = (table: "orders" | "customers") =>
      trx
        .selectFrom(table)
        .select(lowered.as("email"))
        .where(lowered, "in", chunk)
        .where("phone", "!=", customer.phone)
        .where("id", ">", 0);
    return others("orders").union(others("customers")).execute();
  });
  return emails.filter((email) => !shared.some((other) => other.email === email));
}

/** What mail and stored replies know an order by. */
async function marksOf(trx: Database, orders: Order[]): Promise<string[]> {
  const links = await inChunks(
    orders.map(({ id }) => id),
    (ids) => trx.selectFrom("reviewLinks").select("token").where("orderId", "in", ids).execute(),
  );
  return [
    ...orders.flatMap(({ id, trackingId, publicId }) => [
      trackingId,
      publicId,
      `/admin/orders/${id}`,
    ]),
    ...links.map(({ token }) => token),
  ];
}
