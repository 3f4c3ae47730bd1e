import {
  MISSING_COSTS,
  type MissingCosts,
  missingCostsSchema,
} from "@poshak/admin-contracts/missing-costs";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";

export const loader: AdminLoader<MissingCosts> = adminLoader(({ query }) =>
  adminCall({ path: MISSING_COSTS, query: { page: pageNumber(query) } }, missingCostsSchema),
);
