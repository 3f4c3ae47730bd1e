import type { CustomerDetail } from "@poshak/admin-contracts/customers";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { lockPhone } from "../orders/lock-phone";
import { whatIsUnfinished } from "./erase/unfinished";
import { presentCustomers } from "./present-customers";
import type { CustomerRow } from "./tables";

function findCustomer(db: Database, id: number): Promise<CustomerRow> {
  const found = db.selectFrom("customers").selectAll().where("id", "=", id);
  return found.executeTakeFirstOrThrow(() => notFound("This customer"));
}

/** Reads a customer, who cannot be erased or place an order until the transaction ends. */
export async function lockCustomer(trx: Database, id: number): Promise<CustomerRow> {
  await lockPhone(trx, (await findCustomer(trx, id)).phone);
  return findCustomer(trx, id);
}

export async function customerIdOf(db: Database, phone: string): Promise<number | null> {
  const found = db.selectFrom("customers").select("id").where("phone", "=", phone);
  return (await found.executeTakeFirst())?.id ?? null;
}

export async function readCustomer(db: Database, id: number): Promise<CustomerDetail> {
  const [customer] = await presentCustomers(db, [await findCustomer(db, id)]);
  if (!customer) throw notFound("This customer");
  const notes = db.selectFrom("customerNotes").selectAll().where("customerId", "=", id);
  const block = db.selectFrom("blockedPhones").selectAll().where("phone", "=", customer.phone);
  return {
    ...customer,
    notes: await notes.orderBy("id", "desc").execute(),
    block: (await block.executeTakeFirst()) ?? null,
    unfinished: await whatIsUnfinished(db, customer.phone),
  };
}
