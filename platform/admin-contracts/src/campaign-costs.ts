import { amount, money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";
import { MAX_TAG_BYTES } from "./landings";

export const CAMPAIGN_COSTS = "/api/v1/admin/campaign-costs";
export const CAMPAIGN_COSTS_PER_PAGE = 30;
export const CAMPAIGN_COST_LIMITS = { days: 366, note: 200 } as const;

export const DAY_MS = 24 * 60 * 60 * 1000;

/** Days in Dhaka, as `YYYY-MM-DD`. The span includes both. */
interface Span {
  firstDay: string;
  lastDay: string;
}

export function daysIn({ firstDay, lastDay }: Span): number {
  return (Date.parse(lastDay) - Date.parse(firstDay)) / DAY_MS + 1;
}

const day = z.iso.date("Enter a date").check(z.regex(/^20/, "Check the year"));

export const campaignCostInputSchema = z
  .object({
    /** As in a link's `utm_campaign`, in any case. Blank for spending that belongs to none. */
    campaign: z.nullish(z.string().check(z.trim(), z.maxLength(MAX_TAG_BYTES))),
    firstDay: day,
    /** Without one, the cost is that of `firstDay` alone. */
    lastDay: z.nullish(day),
    /** For the whole span. */
    amount,
    note: z.optional(z.string().check(z.trim(), z.maxLength(CAMPAIGN_COST_LIMITS.note))),
    /** The one that was read. With it, saving over another owner's correction is refused. */
    version: z.optional(z.int32()),
  })
  .check((context) => {
    const { firstDay, lastDay } = context.value;
    const days = daysIn({ firstDay, lastDay: lastDay ?? firstDay });
    const fault = (message: string): unknown =>
      context.issues.push({ code: "custom", input: lastDay, path: ["lastDay"], message });
    if (days < 1) fault("This is before the first day");
    if (days > CAMPAIGN_COST_LIMITS.days) fault("Enter at most a year at a time");
  });
export type CampaignCostInput = z.infer<typeof campaignCostInputSchema>;

const campaignCostSchema = z.object({
  id: z.int(),
  version: z.int(),
  campaign: z.nullable(z.string()),
  firstDay: z.string(),
  lastDay: z.string(),
  amount: money,
  note: z.string(),
  /** Whether any order has come from a campaign of this name. */
  hasOrders: z.boolean(),
});
export type CampaignCost = z.infer<typeof campaignCostSchema>;

export const campaignCostsSchema = z.object({
  items: z.array(campaignCostSchema),
  total: z.int(),
  /** The campaigns of the latest orders, and then the others on this page. */
  suggestions: z.array(z.string()),
});
export type CampaignCosts = z.infer<typeof campaignCostsSchema>;
