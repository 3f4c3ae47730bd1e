import type { Dispatch } from "@poshak/admin-contracts/dispatch";
import { fetchDispatch } from "../../dispatch/calls";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<{ dispatch: Dispatch }> = adminLoader(async () => ({
  dispatch: await fetchDispatch(),
}));
