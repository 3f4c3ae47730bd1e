import { ADVERTS, type Adverts, advertsSchema } from "@poshak/admin-contracts/adverts";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";

export const loader: AdminLoader<Adverts> = adminLoader(({ query }) =>
  adminCall({ path: ADVERTS, query: { page: pageNumber(query) } }, advertsSchema),
);
