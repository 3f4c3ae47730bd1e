import { type Dashboard, dashboardSchema } from "poshak/shared/contracts/dashboard";
import type { MailStatus } from "poshak/shared/contracts/mail";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";

export const loader: AdminLoader<Dashboard & { mail: MailStatus }> = adminLoader(
  async ({ query }) => {
    const days = ["7", "90"].find((choice) => choice === query.get("days"));
    const [dashboard, mail] = await Promise.all([
      adminCall({ path: "/api/v1/admin/dashboard", query: { days } }, dashboardSchema),
      fetchMailStatus(),
    ]);
    return { ...dashboard, mail };
  },
);
