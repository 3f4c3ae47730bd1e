import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { enter, figuresOf, oppositeOf, readLedger, stands } from "../../orders/ledger";
import { setParcel } from "../../orders/parcels";
import { saveOrder } from "../../orders/save-order";
import type { Parcel } from "../../orders/tables";
import { followTrail } from "../tracking/follow-trail";
import { currentTrails } from "../tracking/trails";
import type { PastLine } from "./books";
import type { Match } from "./judge-line";
import { UNWRITTEN } from "./load-statement";
import { changePayout } from "./stored-payouts";
import type { Payout } from "./tables";

interface Undone {
  id: number;
  payout: Pick<Payout, "id" | "courierName" | "reference">;
}

/** Takes a line out of its locked order's ledger, and with it those of other payouts that rest on it. */
export async function undoLine(
  trx: Database,
  line: Undone,
  match: Match | undefined,
  reason: string,
  by: By,
): Promise<void> {
  for (const { id, payout } of match ? restingOn(line, match) : []) {
    const reopened = await changePayout(trx, payout.id, { isOpen: 1 });
    await unwrite(trx, { id, payout: reopened }, match?.parcel, reason, by);
  }
  await unwrite(trx, line, match?.parcel, reason, by);
}

/** Lines that were taken for its repeats, or that made up a shortfall which was given up. */
function restingOn(line: Undone, { books, parcel }: Match): PastLine[] {
  const ofParcel = books.lines.filter(({ parcelId }) => parcelId === parcel.id);
  const own = ofParcel.find(({ id }) => id === line.id);
  if (!own || own.verdict === "repeated") return [];
  return ofParcel.filter(
    ({ payout, verdict, recovered }) =>
      payout.id !== line.payout.id &&
      (verdict === "repeated" || (recovered > 0 && own.givenUp.length > 0)),
  );
}

async function unwrite(
  trx: Database,
  { id, payout }: Undone,
  parcel: Parcel | undefined,
  reason: string,
  by: By,
): Promise<void> {
  await trx.updateTable("payoutLines").set(UNWRITTEN).where("id", "=", id).execute();
  const links = trx.deleteFrom("payoutEntries").where("lineId", "=", id).returning("entryId");
  const ids = new Set((await links.execute()).map(({ entryId }) => entryId));
  const text = `Undid ${payout.courierName}'s payout ${payout.reference}. Reason: “${reason}”.`;
  if (parcel) await reverse(trx, parcel, ids, { reason, text }, by);
}

async function reverse(
  trx: Database,
  parcel: Parcel,
  ids: Set<number>,
  { reason, text }: { reason: string; text: string },
  by: By,
): Promise<void> {
  const ledger = await readLedger(trx, parcel.orderId);
  const standing = ledger.filter((entry) => stands(entry, ledger));
  const own = standing.filter(({ id }) => ids.has(id));
  if (own.length === 0) return;

  // A later return, refund or payout may rest on what happened at the door, which then stays.
  const first = Math.min(...own.map(({ id }) => id));
  const isBuiltOn = standing.some(({ id }) => id > first && !ids.has(id));
  const left = figuresOf(standing.filter(({ id }) => !ids.has(id)));
  const kept = isBuiltOn || shopperPaid(left) < 0 ? ["collected", "delivery"] : [];
  const undone = own.filter(({ kind }) => !kept.includes(kind));

  const orders = trx.selectFrom("orders").selectAll();
  const order = await orders.where("id", "=", parcel.orderId).executeTakeFirstOrThrow();
  const opposites = undone.map((entry) => oppositeOf(entry, reason));
  await enter(trx, order, opposites, by);
  const isUndelivered = undone.some(
    ({ kind, step }) => kind === "collected" && step === parcel.deliveredIn,
  );
  if (isUndelivered) {
    await setParcel(trx, parcel, { state: "Shipped", deliveredAt: null, deliveredIn: null });
  }
  await saveOrder(trx, order, { text }, by);
  if (!isUndelivered) return;

  // Its courier may have told of the delivery since, and will not do so again.
  const trails = currentTrails(trx).selectAll("trails").where("parcelId", "=", parcel.id);
  for (const trail of await trails.execute()) {
    await followTrail(trx, trail, { ...by, quietly: true });
  }
}
