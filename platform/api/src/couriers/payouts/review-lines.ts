import { setImmediate as nextTurn } from "node:timers/promises";
import type { Poisha } from "poshak/shared/contracts/money";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { figuresOf, type NewEntry } from "../../orders/ledger";
import type { Parcel } from "../../orders/tables";
import { type Amounts, completeLines, netOf, sum } from "./amounts";
import { type PastLine, readBooks } from "./books";
import { correctFees, judgeLine, type Match, type Outcome, unwritten } from "./judge-line";
import type { Line, Payout } from "./tables";

/** Few enough to read in some milliseconds, after which orders get a turn. */
export const LINES_PER_TURN = 100;

const NO_AMOUNT = "The courier has not said what it collected, and the parcel is still on its way.";

export interface ReviewedLine extends Outcome {
  line: Line;
  parcel: Parcel | undefined;
  /** Its entries that already stand. `entries` are those that it has yet to add. */
  standing: PastLine["entries"];
  /** Accepting would take it in, or correct it. */
  isToAccept: boolean;
}

type LineWithParcel = Line & {
  orderId: number | null;
  parcelState: Parcel["state"] | null;
  toCollect: Poisha | null;
};

/**
 * Every line of a payout, as it was written or else as it would be now. `net` is what the lines
 * say by now, which for a written one can be less than it entered.
 */
export async function reviewLines(
  db: Database,
  payout: Payout,
): Promise<{ lines: ReviewedLine[]; spread: Poisha; net: Poisha }> {
  const stored = await readLines(db, payout.id);
  const stated = stored.map((line) => ({ ...line, collected: collectedBy(line) ?? 0 }));
  const complete = completeLines(payout, stated);
  const amountsOf = new Map(stored.map((line, at) => [line, complete.lines[at] as Amounts]));

  const lines: ReviewedLine[] = [];
  const allBooks = new Map<number, Match["books"]>();
  for (const slice of chunks(stored, LINES_PER_TURN)) {
    const unread = slice.flatMap(({ orderId }) =>
      orderId && !allBooks.has(orderId) ? orderId : [],
    );
    for (const [id, books] of await readBooks(db, unread)) allBooks.set(id, books);
    for (const line of slice) {
      const books = allBooks.get(line.orderId ?? 0);
      const parcel = books?.parcels.find(({ id }) => id === line.parcelId);
      const match = books && parcel && { books, parcel };
      const reviewed = review(line, amountsOf.get(line) as Amounts, match);
      if (match && line.written === null) suppose(match, reviewed, payout);
      lines.push(reviewed);
    }
    await nextTurn();
  }
  return { lines, spread: complete.spread, net: sum(complete.lines.map(netOf)) };
}

async function readLines(db: Database, payoutId: number): Promise<LineWithParcel[]> {
  const lines: LineWithParcel[] = [];
  const limit = 10 * LINES_PER_TURN;
  for (let found = limit; found === limit; await nextTurn()) {
    const slice = await db
      .selectFrom("payoutLines as line")
      .leftJoin("parcels", "parcels.id", "line.parcelId")
      .selectAll("line")
      .select(["orderId", "parcels.state as parcelState", "toCollect"])
      .where("payoutId", "=", payoutId)
      .where("line.id", ">", lines.at(-1)?.id ?? 0)
      .orderBy("line.id")
      .limit(limit)
      .execute();
    lines.push(...slice);
    found = slice.length;
  }
  return lines;
}

/** A courier that names no amount is taken to have paid what its parcel collected. */
function collectedBy(line: LineWithParcel): Poisha | null {
  if (line.collected !== null) return line.collected;
  if (line.written !== null) return JSON.parse(line.written).collected;
  if (line.parcelState === "Delivered") return line.toCollect;
  return line.parcelState === "Shipped" || line.parcelState === "Processing" ? null : 0;
}

function review(line: LineWithParcel, amounts: Amounts, match: Match | undefined): ReviewedLine {
  const known = { line, parcel: match?.parcel, standing: [] };
  if (collectedBy(line) === null) {
    return { ...known, ...unwritten(amounts, "waiting", NO_AMOUNT), isToAccept: false };
  }
  const past = match?.books.lines.find(({ id }) => id === line.id);
  const outcome = outcomeOf(line, amounts, match);
  const { deliveryFee, cashFee } = line.written === null ? amounts : JSON.parse(line.written);
  const hasChanged = deliveryFee !== amounts.deliveryFee || cashFee !== amounts.cashFee;
  const isToAccept = line.state === "new" || (line.state === "written" && hasChanged);
  return { ...known, ...outcome, standing: past?.entries ?? [], isToAccept };
}

/** The review and the writer both ask this, so that what is shown is what is done. */
export function outcomeOf(line: Line, amounts: Amounts, match: Match | undefined): Outcome {
  const past = match?.books.lines.find(({ id }) => id === line.id);
  return past ? correctFees(past, amounts) : judgeLine(amounts, match, line.isSeparate === 1);
}

const SUPPOSED = {
  id: 0,
  method: "",
  reference: null,
  claim: null,
  note: "",
  quantity: null,
  sizeId: null,
  unitCost: null,
  step: null,
  reverses: null,
  at: 0,
};

/** Changes the books in memory as writing would, for any later line about the same order. */
function suppose({ books, parcel }: Match, reviewed: ReviewedLine, payout: Payout): void {
  const { line, written, entries, delivers } = reviewed;
  if (written.verdict === "waiting") return;
  const collected: NewEntry = { kind: "collected", amount: delivers ?? 0 };
  for (const entry of [collected, ...entries]) {
    books.ledger.push({
      ...SUPPOSED,
      ...entry,
      orderId: parcel.orderId,
      exchange: parcel.exchange,
    });
  }
  if (delivers !== undefined) Object.assign(parcel, { state: "Delivered", toCollect: delivers });
  books.order = { ...books.order, ...figuresOf(books.ledger) };
  const past = { id: line.id, parcelId: parcel.id, payout, givenUp: [], isReversed: false };
  books.lines.push({ ...written, ...past, entries });
}
