import { couriersSchema } from "@poshak/admin-contracts/couriers";
import { PAYOUTS_API, payoutsSchema } from "@poshak/admin-contracts/payouts";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchHoldings } from "../../payouts/calls";

export const loader: AdminLoader<{ couriers: string[] }> = adminLoader(async () => {
  const [known, holdings, payouts] = await Promise.all([
    adminCall({ path: "/api/v1/admin/couriers" }, couriersSchema),
    fetchHoldings(),
    adminCall({ path: PAYOUTS_API }, payoutsSchema),
  ]);
  const used = [...holdings.couriers, ...payouts.items].map(({ courier }) => courier);
  return { couriers: [...new Set([...used, ...known.map(({ name }) => name)])] };
});
