import { setImmediate as nextTurn } from "node:timers/promises";
import type { Poisha } from "poshak/shared/contracts/money";
import { chunks } from "../../kernel/in-chunks";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { collectedEntry } from "../../orders/collected";
import type { NewEntry } from "../../orders/ledger";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { parcelNumber } from "../../orders/order-ids";
import { saveOrder } from "../../orders/save-order";
import { type Books, type PastLine, readBooks, shareOf, uncollected } from "./books";
import { carrierNamed } from "./carrier";
import { courierOf, type Held } from "./holdings";
import { LINES_PER_TURN } from "./review-lines";
import { findPayout } from "./stored-payouts";
import { enterFor } from "./write-lines";

export interface Shortfall extends Held {
  line: PastLine;
  /** The part of `amount` that the courier should have collected, and did not. */
  missed: Poisha;
}

/** Parcels that a payout paid short, and that nothing has made up since. */
export async function readShortfalls(db: Database): Promise<Shortfall[]> {
  const orders = await db
    .selectFrom("payoutLines")
    .innerJoin("parcels", "parcels.id", "parcelId")
    .innerJoin("orders", "orders.id", "orderId")
    .select("orderId")
    .distinct()
    .where("verdict", "=", "short")
    .where("status", "!=", "Completed")
    .orderBy("orderId")
    .execute();
  const shortfalls: Shortfall[] = [];
  for (const slice of chunks(orders, LINES_PER_TURN)) {
    const ids = slice.map(({ orderId }) => orderId);
    shortfalls.push(...[...(await readBooks(db, ids)).values()].flatMap(shortfallsIn));
    await nextTurn();
  }
  return shortfalls;
}

function shortfallsIn(books: Books): Shortfall[] {
  return books.parcels.flatMap((parcel) => {
    const line = books.lines.findLast(
      (one) => one.parcelId === parcel.id && one.verdict === "short" && !one.isReversed,
    );
    if (!line) return [];
    const missed = uncollected(books, parcel);
    const amount = shareOf(books, parcel).held + missed;
    return amount > 0 ? { parcel, line, amount, missed } : [];
  });
}

/** The courier keeps the money, so it is settled as a fee. The shopper's side does not change. */
export async function giveUpShortfall(
  trx: Database,
  parcelId: number,
  seen: Poisha,
  by: By,
): Promise<void> {
  const parcels = trx.selectFrom("parcels").select("orderId").where("id", "=", parcelId);
  const { orderId: id = 0 } = (await parcels.executeTakeFirst()) ?? {};
  const books = (await lockOrder(trx, { id })) && (await readBooks(trx, [id])).get(id);
  if (!books) throw notFound("This parcel");
  const shortfall = shortfallsIn(books).find(({ parcel }) => parcel.id === parcelId);
  if (shortfall?.amount !== seen) throw hasChanged(shortfall?.amount ?? 0);

  const { parcel, line, amount, missed } = shortfall;
  const method = carrierNamed(courierOf(parcel)).name;
  const how = { method, exchange: parcel.exchange, note: "Shortfall given up" };
  const entries: NewEntry[] = [
    collectedEntry(parcel, missed),
    { ...how, kind: "cash", amount },
    { ...how, kind: "courier-fee", amount: -amount },
  ];
  await enterFor(trx, { lineId: line.id, isGivenUp: 1 }, books.order, entries, by);
  const text = `Gave up ${moneyText(amount)} that ${method} had not paid for ${parcelNumber(parcel)}.`;
  await saveOrder(trx, books.order, { text }, by);
}

/** For a payout whose net was less than its lines'. That is on no order, so it only leaves the list. */
export async function giveUpGap(db: Database, id: number, seen: Poisha): Promise<void> {
  const { unexplained, givenUp } = await findPayout(db, id);
  const amount = Math.max(-unexplained - givenUp, 0);
  if (amount !== seen || amount === 0) throw hasChanged(amount);
  await db.updateTable("payouts").set({ givenUp: -unexplained }).where("id", "=", id).execute();
}

function hasChanged(amount: Poisha): Refusal {
  const message = amount > 0 ? `It is now ${moneyText(amount)} short.` : "It is no longer short.";
  return new Refusal("already-decided", message);
}
