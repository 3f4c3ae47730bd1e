import { type AdminReviews, adminReviewsSchema } from "@poshak/admin-contracts/reviews";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";

export const loader: AdminLoader<AdminReviews> = adminLoader(({ query }) => {
  const show = ["shown", "hidden"].find((choice) => choice === query.get("show"));
  const wanted = { show, q: searchText(query), page: pageNumber(query) };
  return adminCall({ path: "/api/v1/admin/reviews", query: wanted }, adminReviewsSchema);
});
