import { type Dashboard, dashboardSchema } from "@poshak/admin-contracts/dashboard";
import type { DispatchWaiting } from "@poshak/admin-contracts/dispatch";
import type { MailStatus } from "@poshak/admin-contracts/mail";
import { OPENING, type Opening, openingSchema } from "@poshak/admin-contracts/opening";
import type { Holdings } from "@poshak/admin-contracts/payouts";
import { WARNINGS, type Warning, warningsSchema } from "@poshak/admin-contracts/safeguards";
import type { Demand } from "@poshak/admin-contracts/stock-alerts";
import { fetchDispatchWaiting } from "../../dispatch/calls";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";
import { fetchHoldings } from "../../payouts/calls";
import { fetchDemand } from "../../products/fetch-demand";
import { fetchRequestQueue } from "../../requests/calls";
import { countComingBack } from "../../tracking/calls";

type DashboardData = Dashboard & {
  mail: MailStatus;
  warnings: Warning[];
  opening: Opening;
  demand: Demand;
  holdings: Holdings;
  bookings: DispatchWaiting;
  requests: number;
  comingBack: number;
};

export const loader: AdminLoader<DashboardData> = adminLoader(async ({ query }) => {
  const days = ["7", "90"].find((choice) => choice === query.get("days"));
  const [bookings, dashboard, comingBack, mail, warnings, opening, demand, holdings, requests] =
    await Promise.all([
      fetchDispatchWaiting(),
      adminCall({ path: "/api/v1/admin/dashboard", query: { days } }, dashboardSchema),
      countComingBack(),
      fetchMailStatus(),
      adminCall({ path: WARNINGS }, warningsSchema),
      adminCall({ path: OPENING }, openingSchema),
      fetchDemand(),
      fetchHoldings(),
      fetchRequestQueue(),
    ]);
  return {
    ...dashboard,
    bookings,
    comingBack,
    mail,
    warnings,
    opening,
    demand,
    holdings,
    requests: requests.open,
  };
});
