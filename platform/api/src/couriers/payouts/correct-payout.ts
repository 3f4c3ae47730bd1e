import type { Poisha } from "poshak/shared/contracts/money";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { fieldRefusal, notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { idOfOrderNumber } from "../../orders/order-ids";
import { UNWRITTEN } from "./load-statement";
import { changePayout, hasLines, refuseWhileWriting } from "./stored-payouts";
import type { Line } from "./tables";

const PARCEL_NUMBER = /^#?(\d{4,9})(?:-?X(\d{1,4}))?$/i;

export async function setBanked(db: Database, id: number, banked: Poisha | null): Promise<void> {
  await changePayout(db, id, { banked, isOpen: 1 });
}

/** A file's payout is deleted. A courier's own is only put aside, or it would be fetched again. */
export async function discardPayout(db: Database, id: number): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const { source } = await changePayout(trx, id, { isSetAside: 1 });
    if (await hasLines(trx, id, ["due", "waiting", "written", "undoing"])) {
      throw new Refusal("not-allowed", "This payout has been accepted. Undo that first.");
    }
    if (source !== "file") return;
    await trx.deleteFrom("payoutLines").where("payoutId", "=", id).execute();
    await trx.deleteFrom("payoutDecisions").where("payoutId", "=", id).execute();
    await trx.deleteFrom("payouts").where("id", "=", id).execute();
  });
}

/** `number` is a parcel's, or null for none. */
export async function tieLine(db: Database, id: number, number: string | null): Promise<void> {
  const parcelId = number === null ? null : await parcelNumbered(db, number);
  await reopenLine(db, id, { parcelId, isTied: 1, isSeparate: 0 });
}

export function countSeparately(db: Database, id: number): Promise<void> {
  return reopenLine(db, id, { isSeparate: 1 });
}

async function parcelNumbered(db: Database, typed: string): Promise<number> {
  const [, number, exchange = 0] =
    PARCEL_NUMBER.exec(toLatinDigits(typed).replace(/\s/g, "")) ?? [];
  const orderId = idOfOrderNumber(Number(number ?? 0));
  const parcel = await db
    .selectFrom("parcels")
    .select("id")
    .where((eb) => eb.and({ orderId, exchange: Number(exchange) }))
    .where("orderId", ">", 0)
    .executeTakeFirst();
  if (parcel) return parcel.id;
  throw fieldRefusal("unknown-parcel", "parcel", "No parcel has this number.");
}

/** The line must then be accepted again. */
async function reopenLine(db: Database, id: number, patch: Partial<Line>): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const lines = trx.selectFrom("payoutLines").select("payoutId");
    const line = await lines.where("id", "=", id).executeTakeFirst();
    if (!line) throw notFound("This line");
    await changePayout(trx, line.payoutId, { isOpen: 1 });
    await refuseWhileWriting(trx, line.payoutId);
    // First, so that a line which was waiting cannot be written after the check below.
    await trx
      .updateTable("payoutLines")
      .set({ ...patch, ...UNWRITTEN })
      .where("id", "=", id)
      .execute();
    if ((await linesInLedger(trx, [id])).size > 0) {
      const message = "This line is in an order's ledger. Reverse it there, or undo the payout.";
      throw new Refusal("not-allowed", message);
    }
    await trx.deleteFrom("payoutEntries").where("lineId", "=", id).execute();
  });
}

/** Those of these lines that have an entry which has not been reversed. */
export async function linesInLedger(db: Database, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const links = await db
    .selectFrom("payoutEntries")
    .leftJoin("orderEntries as reversal", "reversal.reverses", "entryId")
    .select("lineId")
    .where("lineId", "in", ids)
    .where("reversal.id", "is", null)
    .execute();
  return new Set(links.map(({ lineId }) => lineId));
}
