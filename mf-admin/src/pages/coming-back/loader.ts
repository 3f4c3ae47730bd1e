import type { ComingBack } from "@poshak/admin-contracts/tracking";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchComingBack } from "../../tracking/calls";

export const loader: AdminLoader<ComingBack> = adminLoader(({ query }) =>
  fetchComingBack(pageNumber(query)),
);
