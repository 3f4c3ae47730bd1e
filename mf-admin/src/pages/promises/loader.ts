import {
  PROMISES,
  type PromisesState,
  promisesStateSchema,
} from "@poshak/admin-contracts/promises";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<PromisesState> = adminLoader(() =>
  adminCall({ path: PROMISES }, promisesStateSchema),
);
