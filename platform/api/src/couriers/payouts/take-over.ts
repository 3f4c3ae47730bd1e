import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { collectedEntry } from "../../orders/collected";
import { type NewEntry, stepOf } from "../../orders/ledger";
import { moneyText } from "../../orders/money-text";
import { parcelNumber } from "../../orders/order-ids";
import { saveOrder } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { feesOf, sum } from "./amounts";
import { type Books, byHand, type PastLine, readBooks, total } from "./books";
import { feeChanges, recordedByStaff, type Written } from "./judge-line";
import { findPayout } from "./stored-payouts";
import { enterFor } from "./write-lines";

/** What a line leaves to staff's entries. */
type Left = Pick<Written, "cashByHand" | "feesByHand">;

/**
 * Follows a reversal, given the locked order as it was before. A line enters only what staff have
 * not, so it must now enter whatever of that they no longer have.
 */
export async function takeOverFromStaff(trx: Database, before: Order, by: By): Promise<void> {
  const books = (await readBooks(trx, [before.id])).get(before.id);
  if (!books) return;
  const reversal = books.ledger.filter((one) => one.step === stepOf(before) && byHand(one));
  let { order } = books;
  for (const [line, left] of stillLeft(books, -total(reversal, "cash"))) {
    order = await takeOver(trx, { ...books, order }, line, left, by);
  }
}

function stillLeft({ lines, ledger }: Books, reversed: Poisha): [PastLine, Left][] {
  const resting = lines.filter((line) => line.cashByHand > 0 && !line.isReversed);
  const recorded = ledger.filter(byHand);
  let cash = total(recorded, "cash");
  let fees = -total(recorded, "courier-fee", "cash-fee");
  // Staff's cash names no parcel, so its amount is the best sign of which line rested on it.
  const isShort = sum(resting.map(({ cashByHand }) => cashByHand)) > cash;
  const twin = isShort ? resting.findLast((line) => line.cashByHand === reversed) : undefined;
  return resting.map((line) => {
    const cashByHand = line === twin ? 0 : Math.min(line.cashByHand, cash);
    const feesByHand = cashByHand > 0 ? Math.min(line.feesByHand, fees) : 0;
    cash -= cashByHand;
    fees -= Math.min(feesByHand, feesOf(line));
    return [line, { cashByHand, feesByHand }];
  });
}

async function takeOver(
  trx: Database,
  { order, parcels }: Books,
  line: PastLine,
  left: Left,
  by: By,
): Promise<Order> {
  const { id, parcelId, payout, entries, givenUp, isReversed, ...was } = line;
  const written: Written = { ...was, ...left };
  if (was.verdict === "by-hand") {
    written.verdict = left.cashByHand > 0 ? "by-hand" : "matches";
    written.remark = left.cashByHand > 0 ? recordedByStaff(left.cashByHand) : "";
  }
  const stored = { verdict: written.verdict, written: JSON.stringify(written) };
  await trx.updateTable("payoutLines").set(stored).where("id", "=", id).execute();

  const cash = was.cashByHand - left.cashByHand;
  const added: NewEntry[] = [{ kind: "cash", amount: cash }, ...feeChanges(was, written)];
  const parcel = parcels.find((one) => one.id === parcelId);
  if (!parcel || added.every(({ amount }) => amount === 0)) return order;

  const { courierName, reference } = await findPayout(trx, payout.id);
  const number = parcelNumber(parcel);
  const how = { method: courierName, reference, exchange: parcel.exchange };
  const named = [
    // Staff's cash may have been the only word that this much was collected.
    collectedEntry(parcel, Math.max(cash - order.withCourier, 0)),
    ...added.map((entry) => ({ ...how, note: `Parcel ${number}`, ...entry })),
  ];
  await enterFor(trx, { lineId: id, isGivenUp: 0 }, order, named, by);
  const what = cash > 0 ? `${moneyText(cash)} paid` : "the fees";
  const text = `${courierName}'s payout ${reference} had confirmed ${what} for ${number}, so its own figures are entered instead.`;
  return saveOrder(trx, order, { text }, by);
}
