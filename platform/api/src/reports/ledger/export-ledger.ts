import {
  CHARGE_KINDS,
  ENTRY_NAMES,
  type EntryKind,
  FEE_KINDS,
  PAYMENT_KINDS,
} from "@poshak/admin-contracts/order-terms";
import type { LedgerDate } from "@poshak/admin-contracts/reports";
import { RATE_PER_PERCENT } from "@poshak/admin-contracts/vat";
import { toTaka } from "poshak/shared/contracts/money";
import { carrierNamed } from "../../couriers/payouts/carrier";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../../kernel/csv";
import { dhakaTime } from "../../kernel/dhaka-time";
import type { Database } from "../../kernel/tables";
import { orderNumber, parcelNumber } from "../../orders/order-ids";
import { dhakaDay, type Period, spanOf } from "../period";
import { MISSING } from "../table-csv";
import { type TimeColumn, timeSlices } from "../time-slices";
import { type BookedEntry, readEntries } from "./read-entries";

type Column = (entry: BookedEntry) => CsvCell;

const SLICING: Record<LedgerDate, [TimeColumn, rows: number]> = {
  entry: ["orderEntries.at", 500],
  order: ["orders.placedAt", 80],
};

/** An entry's amount, in the account that these kinds add to and those take from. */
const account =
  (adds: readonly EntryKind[], takes: readonly EntryKind[] = []): Column =>
  ({ kind, amount }) => {
    if (adds.includes(kind)) return toTaka(amount);
    return takes.includes(kind) ? toTaka(-amount) : null;
  };

/** Pieces that go to the customer are positive, and those that come back negative. */
function piecesOf({ kind, quantity }: BookedEntry): number | null {
  return quantity && (kind === "goods" ? quantity : -quantity);
}

/** A line that an edit took off whole has entries that cancel out, and none of them has a cost. */
function costOfGoods(entry: BookedEntry): CsvCell {
  const { kind, amount, product, lineCost, orderCost } = entry;
  if (kind === "cancelled") {
    return orderCost === null ? MISSING : toTaka(Math.sign(amount) * orderCost);
  }
  if (product === null || kind === "written-off") return null;
  return lineCost === null ? MISSING : toTaka(lineCost * (piecesOf(entry) ?? 0));
}

const COLUMNS: Record<string, Column> = {
  Entry: ({ id }) => id,
  Day: ({ at }) => dhakaDay(at),
  Time: ({ at }) => dhakaTime(at).slice(11),
  Order: ({ orderId }) => orderNumber({ id: orderId }),
  "Order day": ({ placedAt }) => dhakaDay(placedAt),
  "Order status": ({ status }) => status,
  "Counts as a sale": ({ isCounted }) => (isCounted ? "Yes" : "No"),
  Kind: ({ kind }) => kind,
  Description: ({ kind }) => ENTRY_NAMES[kind],
  Amount: ({ amount }) => toTaka(amount),
  Charged: account([...CHARGE_KINDS, "cancelled"]),
  Fees: account(FEE_KINDS),
  Bank: account([...PAYMENT_KINDS, ...FEE_KINDS]),
  "With courier": account(["collected"], ["cash"]),
  "Customer owes": account(
    [...CHARGE_KINDS, "cancelled"],
    ["collected", "advance", "online", "refund"],
  ),
  Method: ({ method }) => method,
  Reference: ({ reference }) => reference,
  Reverses: ({ reverses }) => reverses,
  Parcel: ({ orderId, exchange }) =>
    exchange === null ? null : parcelNumber({ orderId, exchange }),
  Product: ({ product }) => product,
  SKU: ({ sku }) => sku,
  Size: ({ size }) => size,
  Pieces: piecesOf,
  "Cost of goods": costOfGoods,
  "VAT rate (%)": ({ vatRate }) => vatRate && vatRate / RATE_PER_PERCENT,
  District: ({ district }) => district,
  Courier: ({ courier }) => courier && carrierNamed(courier).name,
  Campaign: ({ campaign }) => campaign,
  Note: ({ note }) => note,
};

/** Every entry of a period as CSV, oldest first, without ever holding them all. */
export async function* exportLedger(
  db: Database,
  period: Period,
  dated: LedgerDate,
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  const [time, rows] = SLICING[dated];
  const columns = Object.values(COLUMNS);
  for await (const slice of timeSlices(db, time, spanOf(period), rows)) {
    const entries = await readEntries(db, time, slice);
    yield csvLines(entries.map((entry) => columns.map((column) => column(entry))));
  }
}
