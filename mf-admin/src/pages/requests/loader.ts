import type { RequestQueue } from "@poshak/admin-contracts/order-requests";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchRequestQueue } from "../../requests/calls";

export const loader: AdminLoader<RequestQueue> = adminLoader(({ query }) => {
  const show = query.get("show") === "done" ? "done" : undefined;
  return fetchRequestQueue({ show, page: pageNumber(query) });
});
