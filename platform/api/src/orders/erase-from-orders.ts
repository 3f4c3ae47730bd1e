import { randomUUID } from "node:crypto";
import { erasedPhone } from "@poshak/admin-contracts/erased-order";
import type { EntryKind } from "@poshak/admin-contracts/order-terms";
import { sql } from "kysely";
import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { bareEvent } from "./bare-event";
import { deleteOrders } from "./delete-test-orders";
import { readLedger } from "./ledger";
import { orderNumber } from "./order-ids";
import { ORDER_SCOPE } from "./order-once";
import { saveOrder } from "./save-order";
import type { Order } from "./tables";

/** The district stays, since reports go by it. */
const NOBODY = {
  name: "Erased customer",
  email: null,
  address: "",
  thana: "",
  postcode: "",
  note: "",
};

/** The shop writes these entries' notes itself, about a parcel or a payout. */
const IMPERSONAL: EntryKind[] = ["cash", "courier-fee", "cash-fee", "gateway-fee"];

/** Takes a person out of their locked orders, and lifts the block on their phone. */
export async function eraseFromOrders(
  trx: Database,
  orders: Order[],
  erased: CustomerErased,
  by: By,
): Promise<void> {
  for (const order of orders) {
    await eraseFromHistory(trx, order);
    await eraseFromLedger(trx, order, erased);
    // A new `ORDER_ID` ends the old one and the private link, which is made from it.
    const ids = { phone: erasedPhone(orderNumber(order)), publicId: randomUUID() };
    const text = "Erased the customer's details.";
    await saveOrder(trx, order, { ...NOBODY, ...ids, text }, { ...by, quietly: true });
  }
  for (const ids of chunks(erased.orderIds)) await eraseOrigins(trx, ids);
  await eraseTraces(trx, erased.phone);
}

async function eraseFromHistory(trx: Database, order: Order): Promise<void> {
  const history = trx.selectFrom("orderEvents").select(["id", "text"]);
  for (const { id, text } of await history.where("orderId", "=", order.id).execute()) {
    // What a note touched is the note itself.
    const bare = { text: bareEvent(text), touched: null };
    await trx.updateTable("orderEvents").set(bare).where("id", "=", id).execute();
  }
}

/** No amount changes. Staff sometimes give the sender's wallet number as the transaction id. */
async function eraseFromLedger(trx: Database, order: Order, erased: CustomerErased): Promise<void> {
  for (const entry of await readLedger(trx, order.id)) {
    const keepsNote = IMPERSONAL.includes(entry.kind) && entry.reverses === null;
    const note = keepsNote ? erased.redact(entry.note) : "";
    const method = erased.redact(entry.method);
    const reference = entry.reference && erased.redact(entry.reference);
    const isSame = method === entry.method && reference === entry.reference;
    if (isSame && note === entry.note) continue;
    const change = { note, method, reference, claim: isSame ? entry.claim : null };
    await trx.updateTable("orderEntries").set(change).where("id", "=", entry.id).execute();
  }
}

async function eraseOrigins(trx: Database, ids: number[]): Promise<void> {
  await trx.deleteFrom("orderOrigins").where("orderId", "in", ids).execute();
  await trx
    .updateTable("orderLandings")
    .set({ clickId: null, utmContent: null, utmTerm: null })
    .where("orderId", "in", ids)
    .execute();
  // The key stays, so that a late repeat makes no second order. Its hash could confirm the phone.
  await trx
    .updateTable("requestKeys")
    .set({ fingerprint: "erased" })
    .where("scope", "=", ORDER_SCOPE)
    .where("rowId", "in", ids)
    .execute();
}

/** Besides a block and test orders, an order that was moved to another phone still quotes this one. */
async function eraseTraces(trx: Database, phone: string): Promise<void> {
  await trx.deleteFrom("blockedPhones").where("phone", "=", phone).execute();
  const tests = trx.selectFrom("orders").select("id");
  const found = await tests.where((eb) => eb.and({ phone, isTest: 1 })).execute();
  await deleteOrders(
    trx,
    found.map(({ id }) => id),
  );
  await trx
    .updateTable("orderEvents")
    .set({ text: sql`replace(text, ${phone}, '[erased]')`, touched: null })
    .where("text", "like", `%${phone}%`)
    .execute();
}
