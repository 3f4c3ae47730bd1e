import { type Dashboard, dashboardSchema } from "poshak/shared/contracts/dashboard";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<Dashboard> = adminLoader(({ query }) => {
  const days = ["7", "90"].find((choice) => choice === query.get("days"));
  return adminCall({ path: "/api/v1/admin/dashboard", query: { days } }, dashboardSchema);
});
