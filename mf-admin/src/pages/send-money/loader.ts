import type { ClaimQueue } from "@poshak/admin-contracts/send-money";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";
import { fetchClaims } from "../../send-money/calls";

export const loader: AdminLoader<ClaimQueue> = adminLoader(({ query }) => {
  const show = (["decided", "all"] as const).find((choice) => choice === query.get("show"));
  return fetchClaims({ show, q: searchText(query), page: pageNumber(query) });
});
