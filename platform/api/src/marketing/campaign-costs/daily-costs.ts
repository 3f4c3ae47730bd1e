import { DAY_MS, daysIn } from "@poshak/admin-contracts/campaign-costs";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import type { CampaignCostRow } from "./tables";

export interface DailyCost {
  day: string;
  /** As in `orderLandings`. Null for spending that belongs to no campaign. */
  campaign: string | null;
  amount: Poisha;
}

/** Days in Dhaka, as `YYYY-MM-DD`, with both included. */
interface Days {
  from: string;
  to: string;
}

/** One row for each campaign and day that has a cost entered, even one of 0, earliest first. */
export async function dailyCampaignCosts(db: Database, period: Days): Promise<DailyCost[]> {
  const rows = await db
    .selectFrom("campaignCosts")
    .selectAll()
    .where("firstDay", "<=", period.to)
    .where("lastDay", ">=", period.from)
    .orderBy("id")
    .execute();
  const sums = new Map<string, DailyCost>();
  for (const share of rows.flatMap((row) => sharesIn(period, row))) {
    const key = `${share.day} ${share.campaign ?? ""}`;
    sums.set(key, { ...share, amount: share.amount + (sums.get(key)?.amount ?? 0) });
  }
  return [...sums.values()].sort((a, b) => Date.parse(a.day) - Date.parse(b.day));
}

/** The poisha that do not divide go to the span's first days, one each, whatever the period. */
function sharesIn({ from, to }: Days, cost: CampaignCostRow): DailyCost[] {
  const start = Date.parse(cost.firstDay);
  const days = daysIn(cost);
  const shares = Array.from({ length: days }, (_, index) => ({
    day: new Date(start + index * DAY_MS).toISOString().slice(0, 10),
    campaign: cost.campaign,
    amount: Math.floor(cost.amount / days) + Number(index < cost.amount % days),
  }));
  return shares.filter(({ day }) => day >= from && day <= to);
}
