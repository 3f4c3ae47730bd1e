import { amountDue } from "@poshak/admin-contracts/order-balance";
import { isOpen } from "@poshak/admin-contracts/parcel";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import { collectedFor } from "../../orders/collected";
import { type NewEntry, stands } from "../../orders/ledger";
import { lastShipped, withParcels } from "../../orders/parcels";
import type { Entry, Order, Parcel } from "../../orders/tables";
import { parcelsToCount } from "../tracking/to-count";
import { sum } from "./amounts";
import type { Written } from "./judge-line";

/** A line that is in an order's ledger. */
export interface PastLine extends Written {
  id: number;
  parcelId: number;
  payout: { id: number; reference: string };
  /** Its entries that still stand, and those that gave up its shortfall. */
  entries: NewEntry[];
  givenUp: NewEntry[];
  /** An owner reversed its cash on the order, so it has paid nothing. */
  isReversed: boolean;
}

/** All that payouts need to know of one order. A payout's entries name their parcel by `exchange`. */
export interface Books {
  order: Order;
  parcels: Parcel[];
  ledger: Entry[];
  lines: PastLine[];
  /** Some of its goods are coming back, so its total is about to fall. */
  awaitsCount: boolean;
}

/** Give it no more orders than one statement can name. */
export async function readBooks(db: Database, orderIds: number[]): Promise<Map<number, Books>> {
  if (orderIds.length === 0) return new Map();
  const rows = await db.selectFrom("orders").selectAll().where("id", "in", orderIds).execute();
  const entries = await db
    .selectFrom("orderEntries")
    .leftJoin("payoutEntries", "entryId", "id")
    .selectAll("orderEntries")
    .select(["lineId", "isGivenUp"])
    .where("orderId", "in", orderIds)
    .orderBy("id")
    .execute();
  const lines = await db
    .selectFrom("parcels")
    .innerJoin("payoutLines as line", "line.parcelId", "parcels.id")
    .innerJoin("payouts", "payouts.id", "line.payoutId")
    .select(["orderId", "line.id", "parcels.id as parcelId", "written", "payoutId"])
    .select("payouts.reference")
    .where("orderId", "in", orderIds)
    .orderBy("line.id")
    .execute();
  const toCount = await parcelsToCount(db).where("parcels.orderId", "in", orderIds).execute();

  const books = (await withParcels(db, rows)).map(({ parcels, ...order }): [number, Books] => {
    const ledger = entries.filter(({ orderId }) => orderId === order.id);
    const standing = (one: Entry): boolean => stands(one, ledger);
    const past = lines.flatMap(({ orderId, id, parcelId, written, payoutId, reference }) => {
      if (orderId !== order.id || written === null) return [];
      const linked = ledger.filter(({ lineId }) => lineId === id);
      const own = linked.filter(({ isGivenUp }) => !isGivenUp);
      return {
        ...(JSON.parse(written) as Written),
        id,
        parcelId,
        payout: { id: payoutId, reference },
        entries: own.filter(standing),
        givenUp: linked.filter((one) => one.isGivenUp && standing(one)),
        isReversed: own.some((one) => one.kind === "cash" && !standing(one)),
      };
    });
    const awaitsCount = toCount.some(({ orderId }) => orderId === order.id);
    return [order.id, { order, parcels, ledger, lines: past, awaitsCount }];
  });
  return new Map(books);
}

export function total(entries: NewEntry[], ...kinds: NewEntry["kind"][]): Poisha {
  return sum(entries.filter(({ kind }) => kinds.includes(kind)).map(({ amount }) => amount));
}

export const byHand = ({ exchange }: Entry): boolean => exchange === null;

/** A parcel's part of its order's money. */
export interface Share {
  /** Over all the parcels, this adds up to the order's `withCourier`. */
  held: Poisha;
  /** Cash that staff recorded. */
  recorded: Poisha;
}

/** Staff record cash for an order and not for a parcel, so it is taken to settle the oldest first. */
export function shareOf(
  { order, parcels, ledger }: Omit<Books, "lines">,
  parcel: Pick<Parcel, "id">,
): Share {
  const collectedBy = (one: Parcel): Poisha => collectedFor(one, parcels, ledger);
  const paidFor = parcels.filter((one) => collectedBy(one) > 0);
  const last = paidFor.at(-1) ?? lastShipped(parcels) ?? parcels[0];
  let left = { recorded: total(ledger.filter(byHand), "cash"), held: order.withCourier };
  for (const one of paidFor.filter((other) => other !== last)) {
    const own = ledger.filter(({ exchange }) => exchange === one.exchange);
    const unpaid = Math.max(collectedBy(one) - total(own, "cash"), 0);
    const recorded = Math.min(unpaid, left.recorded);
    const held = Math.min(unpaid - recorded, left.held);
    if (one.id === parcel.id) return { held, recorded };
    left = { recorded: left.recorded - recorded, held: left.held - held };
  }
  return last?.id === parcel.id ? left : { held: 0, recorded: 0 };
}

/** What the shopper still owes, though no parcel is left to ask for it. It is the last one's. */
export function uncollected({ order, parcels, awaitsCount }: Books, parcel: Parcel): Poisha {
  const last = parcels.findLast(({ state }) => state === "Delivered") ?? lastShipped(parcels);
  if (awaitsCount || last?.id !== parcel.id) return 0;
  const asked = sum(parcels.filter(isOpen).map(({ toCollect }) => toCollect));
  return Math.max(amountDue(order) - asked, 0);
}
