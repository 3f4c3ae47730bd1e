import { setImmediate as nextTurn } from "node:timers/promises";
import { type Holdings, UNPAID_DAYS } from "@poshak/admin-contracts/payouts";
import { sql } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import { withParcels } from "../../orders/parcels";
import type { Parcel } from "../../orders/tables";
import { readBooks, shareOf } from "./books";
import { carrierNamed } from "./carrier";

const ORDERS_PER_TURN = 500;
const UNPAID_MS = UNPAID_DAYS * 24 * 60 * 60_000;

export interface Held {
  parcel: Parcel;
  amount: Poisha;
}

export const courierOf = (parcel: Parcel): string => parcel.courier ?? "No courier named";

export const isOverdue = ({ parcel }: Held, now: number): boolean =>
  (parcel.deliveredAt ?? 0) <= now - UNPAID_MS;

/** Every parcel whose cash is with its courier. Together they hold the ledger's `withCourier`. */
export async function heldParcels(db: Database): Promise<Held[]> {
  const held: Held[] = [];
  for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
    const rows: { id: number; withCourier: Poisha }[] = await db
      .selectFrom("orders")
      .select(["id", "withCourier"])
      // Written out, so that both databases see that the partial index applies.
      .where("withCourier", ">", sql.lit(0))
      .where("id", ">", after)
      .orderBy("id")
      .limit(ORDERS_PER_TURN)
      .execute();
    const orders = await withParcels(db, rows);
    const exchanged = orders.flatMap(({ id, parcels }) => (parcels.length > 1 ? id : []));
    const allBooks = await readBooks(db, exchanged);
    for (const { id, parcels, withCourier } of orders) {
      const books = allBooks.get(id);
      for (const parcel of parcels) {
        const amount = books ? shareOf(books, parcel).held : withCourier;
        if (amount > 0) held.push({ parcel, amount });
      }
    }
    after = rows.at(ORDERS_PER_TURN - 1)?.id;
  }
  return held;
}

export async function readHoldings(db: Database, now: number): Promise<Holdings> {
  const couriers = new Map<string, Holdings["couriers"][number]>();
  for (const held of await heldParcels(db)) {
    const { id, name } = carrierNamed(courierOf(held.parcel));
    const sums = couriers.get(id) ?? { courier: name, parcels: 0, amount: 0, overdue: 0 };
    sums.parcels += 1;
    sums.amount += held.amount;
    if (isOverdue(held, now)) sums.overdue += held.amount;
    couriers.set(id, sums);
  }
  const { toAccept } = await db
    .selectFrom("payouts")
    .select(db.fn.countAll<number>().as("toAccept"))
    .where((eb) => eb.and({ isOpen: 1, isSetAside: 0 }))
    .executeTakeFirstOrThrow();
  return { couriers: [...couriers.values()].sort((a, b) => b.amount - a.amount), toAccept };
}
