import { figuresOf } from "@poshak/admin-contracts/report-figures";
import {
  type Breakdown,
  dividesOrders,
  type Report,
  type Stretch,
} from "@poshak/admin-contracts/reports";
import type { Database } from "../../kernel/tables";
import { dailyCampaignCosts } from "../../marketing/campaign-costs/daily-costs";
import { LANDING_SECONDS } from "../../marketing/landings/landing-cookie";
import { addDays, DAY_MS, grainOf, type Period, type Span, spanOf, stretchesOf } from "../period";
import { timeSlices } from "../time-slices";
import { BreakdownRows } from "./breakdown-rows";
import { ordersWithoutAdvertCost, paymentsWithoutFee } from "./find-gaps";
import { type Part, sliceOrders } from "./slice-orders";
import { sumLines } from "./sum-lines";
import { sumOrders } from "./sum-orders";
import { moveReplacementFees, sumParcels } from "./sum-parcels";
import { addTo, emptyTally, sumOf } from "./tally";

const ORDERS_PER_SLICE = 2000;

/** An order can come this long after the advert that brought it. */
const LANDING_DAYS = (LANDING_SECONDS * 1000) / DAY_MS;

interface SliceSums {
  /** These add up to the slice. */
  parts: Part[];
  /** Each line's share of what the parts hold already. */
  shares: Part[];
  campaignsWithoutCost: string[];
}

/** Every order is read once, at one moment, into both its stretch and its rows, so the two agree. */
export async function readReport(
  db: Database,
  period: Period,
  by: Breakdown,
  ordersPerSlice: number = ORDERS_PER_SLICE,
): Promise<Report> {
  const costs = await dailyCampaignCosts(db, {
    ...period,
    from: addDays(period.from, -LANDING_DAYS),
  });
  const costed = [...new Set(costs.flatMap(({ campaign }) => campaign ?? []))];
  const grain = grainOf(period);
  const rows = new BreakdownRows(by);
  const uncosted = new Set<string>();
  const stretches: Stretch[] = [];

  for (const stretch of stretchesOf(period, grain)) {
    const tally = emptyTally();
    const count = (part: Part): void => {
      addTo(tally, part);
      rows.add(part);
    };
    for (const { day, campaign, amount } of costs) {
      if (day < stretch.from || day > stretch.to) continue;
      count({ key: by === "campaign" ? campaign : null, adverts: amount });
    }
    for await (const span of timeSlices(db, "orders.placedAt", spanOf(stretch), ordersPerSlice)) {
      const { parts, shares, campaignsWithoutCost } = await readSlice(db, by, span, costed);
      for (const part of parts) count(part);
      for (const share of shares) rows.add(share);
      for (const campaign of campaignsWithoutCost) uncosted.add(campaign);
    }
    stretches.push({ ...stretch, ...figuresOf(tally) });
  }

  const whole = sumOf(stretches);
  return {
    ...period,
    by,
    grain,
    whole: figuresOf(whole),
    stretches,
    rows: await rows.finish(db, whole),
    campaignsWithoutCost: [...uncosted].sort(),
  };
}

/** One snapshot, so that an order's row, lines and parcels are all from the same moment. */
function readSlice(db: Database, by: Breakdown, span: Span, costed: string[]): Promise<SliceSums> {
  const snapshot = db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");
  return snapshot.execute(async (trx) => {
    const slice = await sliceOrders(trx, by, span);
    if (!slice) return { parts: [], shares: [], campaignsWithoutCost: [] };
    const lines = await sumLines(slice);
    const uncosted = await ordersWithoutAdvertCost(slice, costed);
    const parts = [
      ...(await sumOrders(slice)),
      ...(await sumParcels(slice)),
      ...(by === "courier" ? await moveReplacementFees(slice) : []),
      ...(await paymentsWithoutFee(slice)),
      ...uncosted,
    ];
    const campaignsWithoutCost = uncosted.map(({ campaign }) => campaign);
    if (!dividesOrders(by))
      return { parts: [...parts, ...lines], shares: [], campaignsWithoutCost };
    const { pieces, goods, replacements, returns, goodsCost, piecesWithoutCost } = sumOf(lines);
    parts.push({ key: null, pieces, goods, replacements, returns, goodsCost, piecesWithoutCost });
    return { parts, shares: lines, campaignsWithoutCost };
  });
}
