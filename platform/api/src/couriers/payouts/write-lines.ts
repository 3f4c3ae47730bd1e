import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { ApiContext } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import { actingAs, type By } from "../../orders/acting-as";
import { collectedEntry } from "../../orders/collected";
import { enter, type NewEntry, stepOf } from "../../orders/ledger";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { handOver } from "../../orders/move-parcel";
import { parcelNumber } from "../../orders/order-ids";
import { saveOrder } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import type { Amounts } from "./amounts";
import { readBooks, total } from "./books";
import type { Match, Outcome } from "./judge-line";
import { outcomeOf } from "./review-lines";
import { BEING_WRITTEN, findPayout } from "./stored-payouts";
import type { Decision, Line, Payout } from "./tables";
import { undoLine } from "./undo-line";

/** About a second's work, so that neither a request nor a shop that is stopping waits for long. */
const LINES_PER_RUN = 200;

/** One decision, as its lines need it. */
interface Mandate extends Omit<Decision, "amounts"> {
  payout: Payout;
  amounts: Record<number, Amounts>;
}

/**
 * Carries out what owners have decided, each line in a transaction of its own. Any number of
 * requests and instances may run it at once, and it goes on from wherever a kill left it.
 */
export async function writeLines(context: ApiContext, payoutId?: number): Promise<void> {
  const { db } = context;
  const lines = await db
    .selectFrom("payoutLines as line")
    .leftJoin("parcels", "parcels.id", "line.parcelId")
    .select(["line.id", "line.state", "decisionId", "orderId"])
    .where("line.state", "in", [...BEING_WRITTEN, "waiting"])
    .where((eb) =>
      eb.or([
        eb("line.state", "!=", "waiting"),
        eb("parcels.state", "in", ["Delivered", "Returned", "Cancelled"]),
      ]),
    )
    .$if(payoutId !== undefined, (all) => all.where("payoutId", "=", payoutId ?? 0))
    // A parcel's later line rests on its earlier one, so it is undone first.
    .orderBy(sql`case line.state when 'undoing' then -line.id else line.id end`)
    .limit(LINES_PER_RUN)
    .execute();

  const mandates = new Map<number, Mandate>();
  const failures: unknown[] = [];
  for (const { orderId, ...line } of lines) {
    if (line.decisionId === null) continue;
    const mandate = mandates.get(line.decisionId) ?? (await readMandate(db, line.decisionId));
    mandates.set(mandate.id, mandate);
    const by = actingAs(context, mandate.actor);
    await db
      .transaction()
      .execute((trx) => carryOut(trx, line, orderId, mandate, by))
      // One order's fault must not keep the rest from their money.
      .catch((error: unknown) => failures.push(error));
    await nextTurn();
  }
  if (failures.length > 0) throw failures[0];
}

async function readMandate(db: Database, id: number): Promise<Mandate> {
  const decisions = db.selectFrom("payoutDecisions").selectAll();
  const decision = await decisions.where("id", "=", id).executeTakeFirstOrThrow();
  const payout = await findPayout(db, decision.payoutId);
  return { ...decision, payout, amounts: JSON.parse(decision.amounts ?? "{}") };
}

async function carryOut(
  trx: Database,
  seen: Pick<Line, "id" | "state">,
  orderId: number | null,
  mandate: Mandate,
  by: By,
): Promise<void> {
  if (orderId !== null) await lockOrder(trx, { id: orderId });
  const line = await trx
    .updateTable("payoutLines")
    .set({ state: "written" })
    .where((eb) => eb.and({ id: seen.id, state: seen.state, decisionId: mandate.id }))
    .returningAll()
    .executeTakeFirst();
  if (!line) return;

  const books = orderId === null ? undefined : (await readBooks(trx, [orderId])).get(orderId);
  const parcel = books?.parcels.find(({ id }) => id === line.parcelId);
  const match = books && parcel && { books, parcel };
  const amounts = mandate.amounts[line.id];
  if (!amounts) {
    await undoLine(trx, { ...line, payout: mandate.payout }, match, mandate.reason, by);
    return;
  }

  const outcome = outcomeOf(line, amounts, match);
  const { verdict } = outcome.written;
  const written = JSON.stringify(outcome.written);
  const row = trx.updateTable("payoutLines").where("id", "=", line.id);
  await row.set(verdict === "waiting" ? { state: "waiting" } : { verdict, written }).execute();
  if (match && outcome.entries.length > 0) await enterLine(trx, line, match, outcome, mandate, by);
}

async function enterLine(
  trx: Database,
  line: Line,
  { books: { order }, parcel }: Match,
  { entries, written, delivers }: Outcome,
  { payout }: Mandate,
  by: By,
): Promise<void> {
  if (delivers !== undefined) await handOver(trx, order, parcel, delivers, by);
  const isCorrection = line.written !== null;
  const how = {
    method: payout.courierName,
    reference: payout.reference,
    exchange: parcel.exchange,
    note: isCorrection ? "Corrected" : `Parcel ${parcelNumber(parcel)}`,
  };
  const named = entries.map((entry) =>
    entry.kind === "collected" ? collectedEntry(parcel, entry.amount) : { ...how, ...entry },
  );
  await enterFor(trx, { lineId: line.id, isGivenUp: 0 }, order, named, by);

  const [cash, fees] = [total(entries, "cash"), -total(entries, "courier-fee", "cash-fee")];
  const figures = [
    cash > 0 && `${moneyText(cash)} paid`,
    fees !== 0 &&
      `${moneyText(Math.abs(fees))} ${fees > 0 ? "kept as fees" : "of fees given back"}`,
  ].filter(Boolean);
  const sentences = [
    `Accepted ${payout.courierName}'s payout ${payout.reference}`,
    `for ${parcelNumber(parcel)}: ${figures.join(", ")}.`,
    delivers !== undefined && "So the parcel was delivered.",
    !isCorrection && written.remark,
  ];
  await saveOrder(trx, order, { text: sentences.filter(Boolean).join(" ") }, by);
}

/** Enters these on a locked order, and ties all the entries of this change to a line. */
export async function enterFor(
  trx: Database,
  link: { lineId: number; isGivenUp: number },
  order: Order,
  entries: NewEntry[],
  by: By,
): Promise<void> {
  await enter(trx, order, entries, by);
  const added = await trx
    .selectFrom("orderEntries")
    .select("id")
    .where((eb) => eb.and({ orderId: order.id, step: stepOf(order) }))
    .execute();
  const links = added.map(({ id }) => ({ ...link, entryId: id }));
  await trx.insertInto("payoutEntries").values(links).execute();
}
