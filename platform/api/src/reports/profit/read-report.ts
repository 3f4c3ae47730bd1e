import { figuresOf } from "@poshak/admin-contracts/report-figures";
import {
  dividesOrders,
  type Report,
  type Tally,
  tallySchema,
} from "@poshak/admin-contracts/reports";
import type { Database } from "../../kernel/tables";
import { dailyCampaignCosts } from "../../marketing/campaign-costs/daily-costs";
import { LANDING_SECONDS } from "../../marketing/landings/landing-cookie";
import { Adder } from "../breakdown/adder";
import { breakDown, type Question, type SliceSums } from "../breakdown/break-down";
import type { Part, Slice } from "../breakdown/slice-orders";
import { comingBack } from "../coming-back";
import { addDays, DAY_MS, type Period } from "../period";
import { ordersWithoutAdvertCost, paymentsWithoutFee } from "./find-gaps";
import { partlyCharged, replacementFees } from "./parcel-fees";
import { sumLines } from "./sum-lines";
import { sumOrders } from "./sum-orders";

/** An order can come this long after the advert that brought it. */
const LANDING_DAYS = (LANDING_SECONDS * 1000) / DAY_MS;

export const tallies: Adder<Tally> = new Adder<Tally>(tallySchema);

export async function readReport(db: Database, question: Question): Promise<Report> {
  const { by, from, to } = question;
  const costs = await dailyCampaignCosts(db, { from: addDays(from, -LANDING_DAYS), to });
  const costed = [...new Set(costs.flatMap(({ campaign }) => campaign ?? []))];
  const uncosted = new Set<string>();
  let nextWithoutGatewayFee: number | null = null;

  const besides = (days: Period): Part<Tally>[] =>
    costs
      .filter(({ day }) => day >= days.from && day <= days.to)
      .map(({ campaign, amount }) => ({
        key: by === "campaign" ? campaign : null,
        adverts: amount,
      }));

  async function read(slice: Slice): Promise<SliceSums<Tally>> {
    const advertised = await ordersWithoutAdvertCost(slice, costed);
    for (const { campaign } of advertised) uncosted.add(campaign);
    const payments = await paymentsWithoutFee(slice);
    nextWithoutGatewayFee ??= payments[0]?.orderId ?? null;
    const parts = [
      ...(await sumOrders(slice)),
      ...(await replacementFees(slice)),
      ...(await partlyCharged(slice)),
      ...payments,
      ...advertised,
    ];
    const lines = await sumLines(slice);
    if (!dividesOrders(by)) return { parts: [...parts, ...lines] };
    // The orders have brought their discounts and VAT already.
    const pieces = { ...tallies.sum(lines), key: null, discounts: 0, vat: 0 };
    return { parts: [...parts, pieces], shares: lines };
  }

  const rank = (tally: Tally): number => figuresOf(tally).sales;
  const report = await breakDown(db, question, { adder: tallies, read, besides, rank });
  return {
    ...report,
    whole: figuresOf(report.whole),
    stretches: report.stretches.map(figuresOf),
    rows: report.rows.map(figuresOf),
    campaignsWithoutCost: [...uncosted].sort(),
    nextWithoutGatewayFee,
    comingBack: await comingBack(db, question),
  };
}
