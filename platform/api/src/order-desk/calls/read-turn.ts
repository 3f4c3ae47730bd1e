import type { Call, Turn } from "@poshak/admin-contracts/calls";
import type { Database } from "../../kernel/tables";
import { filterOrders } from "../../orders/filter-orders";
import { orderNumber } from "../../orders/order-ids";
import { readOrder } from "../read-orders";
import { type Caller, countQueue } from "./queue";
import type { Taken } from "./take-call";

const MOST_LISTED = 5;
const NOTE = "Note: ";

export async function readTurn(db: Database, caller: Caller, { id, lost }: Taken): Promise<Turn> {
  const call = id ? await readCall(db, id) : null;
  return { call, lost: lost ?? null, ...(await countQueue(db, caller)) };
}

async function readCall(db: Database, id: number): Promise<Call> {
  const order = await readOrder(db, id);
  const { tries = 0, seenVersion = order.version } =
    (await db.selectFrom("orderCalls").selectAll().where("orderId", "=", id).executeTakeFirst()) ??
    {};
  const changes = await db
    .selectFrom("orderEvents")
    .select(["id", "actor", "text"])
    .where("orderId", "=", id)
    .where("version", ">", seenVersion)
    .orderBy("id")
    .execute();
  const others = await filterOrders(db, {})
    .selectAll()
    .where("phone", "=", order.phone)
    .where("status", "in", ["Pending", "Processing", "Shipped"])
    .where("id", "!=", id)
    .orderBy("id", "desc")
    .limit(MOST_LISTED)
    .execute();
  const onCustomer = await db
    .selectFrom("customerNotes")
    .innerJoin("customers", "customers.id", "customerNotes.customerId")
    .select("text")
    .where("phone", "=", order.phone)
    .orderBy("customerNotes.id", "desc")
    .limit(MOST_LISTED)
    .execute();
  const onOrder = order.history.filter(({ text }) => text.startsWith(NOTE));
  return {
    order,
    tries,
    notes: [
      ...onOrder.map(({ text }) => text.slice(NOTE.length)),
      ...onCustomer.map(({ text }) => text),
    ],
    changes: changes.filter(({ text }) => !text.startsWith(NOTE)),
    others: others.map((other) => ({ ...other, number: orderNumber(other) })),
  };
}
