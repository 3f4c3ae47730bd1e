import { type Burst, burstSchema, ORDER_BURST } from "@poshak/admin-contracts/order-bursts";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { minutesOf } from "../../orders/burst/spans";

export const loader: AdminLoader<Burst> = adminLoader(({ query }) => {
  const from = query.get("from")?.slice(0, 100) || undefined;
  const minutes = minutesOf(query.get("span"));
  return adminCall({ path: ORDER_BURST, query: { minutes, from } }, burstSchema);
});
