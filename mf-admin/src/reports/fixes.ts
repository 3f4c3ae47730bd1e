/** Where the owner supplies each cost that a report can lack. */
export const FIXES = {
  costPrices: { to: "/admin/products", label: "Enter cost prices" },
  payouts: { to: "/admin/payouts", label: "Load a payout" },
  gatewayFees: { to: "/admin/settings", label: "Set the gateway's rate" },
  campaignCosts: { to: "/admin/adverts", label: "Enter what was spent" },
};
