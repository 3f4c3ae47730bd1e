import {
  CAMPAIGN_COSTS,
  type CampaignCosts,
  campaignCostsSchema,
} from "@poshak/admin-contracts/campaign-costs";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";

export const loader: AdminLoader<CampaignCosts> = adminLoader(({ query }) =>
  adminCall({ path: CAMPAIGN_COSTS, query: { page: pageNumber(query) } }, campaignCostsSchema),
);
