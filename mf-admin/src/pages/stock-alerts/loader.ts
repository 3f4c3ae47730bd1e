import type { MailStatus } from "@poshak/admin-contracts/mail";
import type { Demand } from "@poshak/admin-contracts/stock-alerts";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";
import { fetchDemand } from "../../products/fetch-demand";

export const loader: AdminLoader<Demand & { mail: MailStatus }> = adminLoader(async ({ query }) => {
  const [demand, mail] = await Promise.all([
    fetchDemand({ page: pageNumber(query) }),
    fetchMailStatus(),
  ]);
  return { ...demand, mail };
});
