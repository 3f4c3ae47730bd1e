import type { CountingMoment } from "@poshak/admin-contracts/adverts";
import type { CampaignCostsTables } from "./campaign-costs/tables";

export interface MarketingTables extends CampaignCostsTables {
  /** What Meta is told of an order's browser. No purchase is sent for an order without a row. */
  advertBuyers: {
    orderId: number;
    /** The owner's choice when the order was placed, which a later change leaves alone. */
    countsWhen: CountingMoment;
    /** The browser's random name, by which its refusal finds this row. */
    browser: string;
    userAgent: string;
    /** The IP address. */
    address: string;
    fbp: string | null;
    fbc: string | null;
    expiresAt: number;
  };
}

export type AdvertBuyer = MarketingTables["advertBuyers"];
