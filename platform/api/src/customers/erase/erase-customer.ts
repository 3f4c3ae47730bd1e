import { isDeepStrictEqual } from "node:util";
import type { ShopData } from "../../kernel/context";
import type { Searched } from "../../kernel/erasure";
import { barFromImports } from "../../kernel/import-bars";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { eraseFromOrders } from "../../orders/erase-from-orders";
import { lockOrder } from "../../orders/lock-order";
import type { Order } from "../../orders/tables";
import { searchMail } from "../../outbox/erase-mail";
import { lockCustomer } from "../read-customer";
import { personOf, type Traces, tracesOf } from "./traces";
import { whatIsUnfinished } from "./unfinished";

interface SearchAhead {
  traces: Traces;
  mail: Searched;
}

/** The long read that erasing needs, done before its transaction so that no order waits for it. */
export async function searchAhead(
  { db, now }: ShopData,
  id: number,
): Promise<SearchAhead | undefined> {
  const found = db.selectFrom("customers").selectAll().where("id", "=", id);
  const customer = await found.executeTakeFirst();
  if (!customer) return undefined;
  const traces = await tracesOf(db, customer, await ordersOf(db, customer.phone));
  return { traces, mail: await searchMail(db, personOf(traces), now()) };
}

/** Removes a person from every table, and leaves their orders' goods and money. */
export async function eraseCustomer(
  trx: Database,
  id: number,
  by: By,
  ahead: SearchAhead | undefined,
): Promise<void> {
  const customer = await lockCustomer(trx, id);
  const { phone } = customer;
  const orders = await lockOrdersOf(trx, phone);
  const unfinished = await whatIsUnfinished(trx, phone);
  if (unfinished.length > 0) {
    const message = ["This customer cannot be erased yet.", ...unfinished].join(" ");
    throw new Refusal("unfinished-business", message);
  }

  const traces = await tracesOf(trx, customer, orders);
  // If they have gained an order or an address since, that search counts for nothing.
  const isCurrent = ahead && isDeepStrictEqual(ahead.traces, traces);
  const erased = { ...personOf(traces), mail: isCurrent ? ahead.mail : { upTo: 0, found: [] } };
  await eraseFromOrders(trx, orders, erased, by);
  await trx.deleteFrom("customerNotes").where("customerId", "=", id).execute();
  await trx.deleteFrom("customers").where("id", "=", id).execute();
  await barFromImports(trx, [phone, ...traces.emails]);
  await by.announce(trx, "customer-erased", erased);
}

function ordersOf(db: Database, phone: string): Promise<Order[]> {
  const theirs = db.selectFrom("orders").where((eb) => eb.and({ phone, isTest: 0 }));
  return theirs.selectAll().orderBy("id").execute();
}

async function lockOrdersOf(trx: Database, phone: string): Promise<Order[]> {
  const orders: Order[] = [];
  for (const { id } of await ordersOf(trx, phone)) {
    const order = await lockOrder(trx, { id });
    // An edit may have moved it while this waited for its lock.
    if (order?.phone === phone) orders.push(order);
  }
  return orders;
}
