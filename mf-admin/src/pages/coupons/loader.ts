import { type Coupons, couponsSchema } from "@poshak/admin-contracts/coupons";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";

export const loader: AdminLoader<Coupons> = adminLoader(({ query }) =>
  adminCall({ path: "/api/v1/admin/coupons", query: { page: pageNumber(query) } }, couponsSchema),
);
