/** Where the owner supplies each thing that a report can lack. */
export const FIXES = {
  costPrices: { to: "/admin/products/costs", label: "Enter cost prices" },
  payouts: { to: "/admin/payouts", label: "Load a payout" },
  comingBack: { to: "/admin/coming-back", label: "Open Coming back" },
  campaignCosts: { to: "/admin/adverts/costs", label: "Enter what was spent" },
};
