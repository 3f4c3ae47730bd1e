import type { Breakdown, BrokenDown } from "@poshak/admin-contracts/reports";
import type { Database } from "../../kernel/tables";
import { grainOf, type Period, spanOf, stretchesOf } from "../period";
import { timeSlices } from "../time-slices";
import type { Adder, Counts } from "./adder";
import { BreakdownRows } from "./breakdown-rows";
import { type Part, type Slice, sliceOrders } from "./slice-orders";

const ORDERS_PER_SLICE = 5000;

export interface Question extends Period {
  by: Breakdown;
  ordersPerSlice?: number;
}

export interface SliceSums<Tally> {
  /** These add up to the slice. */
  parts: Part<Tally>[];
  /** Rows' shares of what the parts hold already. */
  shares?: Part<Tally>[];
}

/** What a report counts. */
export interface Measure<Tally extends Counts> {
  adder: Adder<Tally>;
  read(slice: Slice): Promise<SliceSums<Tally>>;
  /** What belongs to these days and to no order. */
  besides?(days: Period): Part<Tally>[];
  rank(tally: Tally): number;
}

/** Every order is read once, at one moment, into both its stretch and its rows, so the two agree. */
export async function breakDown<Tally extends Counts>(
  db: Database,
  { by, ordersPerSlice = ORDERS_PER_SLICE, ...period }: Question,
  { adder, read, besides, rank }: Measure<Tally>,
): Promise<BrokenDown<Tally>> {
  const grain = grainOf(period);
  const rows = new BreakdownRows(by, adder);
  const stretches: (Tally & Period)[] = [];
  // So that an order's row, lines and parcels are all from the same moment.
  const snapshot = db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");

  for (const days of stretchesOf(period, grain)) {
    const tally = adder.sum([]);
    const count = ({ parts, shares = [] }: SliceSums<Tally>): void => {
      adder.add(tally, adder.sum(parts));
      for (const part of [...parts, ...shares]) rows.add(part);
    };
    count({ parts: besides?.(days) ?? [] });
    for await (const span of timeSlices(db, "orders.placedAt", spanOf(days), ordersPerSlice)) {
      await snapshot.execute(async (trx) => {
        const slice = await sliceOrders(trx, by, span);
        if (slice) count(await read(slice));
      });
    }
    stretches.push({ ...days, ...tally });
  }
  const whole = adder.sum(stretches);
  return { ...period, by, grain, whole, stretches, rows: await rows.finish(db, whole, rank) };
}
