import { CHARGE_KINDS, type EntryKind } from "@poshak/admin-contracts/order-terms";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import type { Entry, Figures, Order } from "./tables";

export type NewEntry = Pick<Entry, "kind" | "amount"> &
  Partial<Omit<Entry, "id" | "orderId" | "at">>;

/** The entries of one change share this, which is the version that `saveOrder` is about to give. */
export function stepOf(order: Order): number {
  return order.version + 1;
}

/** Oldest first. */
export function readLedger(db: Database, orderId: number): Promise<Entry[]> {
  return db
    .selectFrom("orderEntries")
    .selectAll()
    .where("orderId", "=", orderId)
    .orderBy("at")
    .orderBy("id")
    .execute();
}

/**
 * The only writer of the ledger. `saveOrder` must follow in the same transaction. It leaves out an
 * entry whose claim is taken, and says how many it added.
 */
export async function enter(
  trx: Database,
  order: Order,
  entries: NewEntry[],
  { at }: By,
): Promise<number> {
  const rows = entries
    .filter((entry) => entry.amount !== 0 || entry.quantity || countsAtZero(entry))
    .map((entry) => ({
      method: "",
      note: "",
      step: stepOf(order),
      ...entry,
      orderId: order.id,
      at,
    }));
  if (rows.length === 0) return 0;
  const added = await trx
    .insertInto("orderEntries")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  return added.length;
}

/** Without an entry, these fees count as missing. A payout's name their parcel, and need none. */
function countsAtZero({ kind, exchange = null }: NewEntry): boolean {
  return kind === "gateway-fee" || (kind === "courier-fee" && exchange === null);
}

/** Every amount that an order's row holds, as a sum over its ledger. */
export function figuresOf(ledger: NewEntry[]): Figures {
  const sum = (...kinds: EntryKind[]): Poisha =>
    ledger.reduce((total, { kind, amount }) => total + (kinds.includes(kind) ? amount : 0), 0);
  return {
    subtotal: sum("goods", "returned", "written-off"),
    discount: 0 - sum("discount", "delivery-discount"),
    deliveryCharge: sum("delivery"),
    deliveryDiscount: 0 - sum("delivery-discount"),
    total: sum(...CHARGE_KINDS),
    paid: sum("advance", "online", "cash", "refund"),
    refunded: 0 - sum("refund"),
    withCourier: sum("collected") - sum("cash"),
    courierFees: 0 - sum("courier-fee", "cash-fee"),
    gatewayFees: 0 - sum("gateway-fee"),
  };
}

/** Whether an entry still counts by itself: it is not a reversal, and has had none. */
export function stands(entry: Entry, ledger: Entry[]): boolean {
  return entry.reverses === null && !ledger.some(({ reverses }) => reverses === entry.id);
}

export function oppositeOf(entry: Entry, note: string): NewEntry {
  const { id, kind, method, reference, amount, quantity, sizeId, exchange } = entry;
  const pieces = { quantity: quantity && -quantity, sizeId, exchange };
  return { kind, method, reference, amount: -amount, ...pieces, note, reverses: id };
}
