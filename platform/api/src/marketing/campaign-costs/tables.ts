import type { Generated, Selectable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";

export interface CampaignCostsTables {
  /** What the owner spent on adverts. Only owners may see it. */
  campaignCosts: {
    id: Generated<number>;
    /** Spelt as in `orderLandings`. Null for spending that belongs to no campaign. */
    campaign: string | null;
    /** Days in Dhaka, as `YYYY-MM-DD`. The span includes both. */
    firstDay: string;
    lastDay: string;
    /** For the whole span. */
    amount: Poisha;
    note: string;
    version: Generated<number>;
  };
}

export type CampaignCostRow = Selectable<CampaignCostsTables["campaignCosts"]>;
