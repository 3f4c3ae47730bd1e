import { type Inbox, inboxSchema } from "@poshak/admin-contracts/inbox";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";

export const loader: AdminLoader<Inbox> = adminLoader(({ query }) => {
  const show = ["done", "all"].find((choice) => choice === query.get("show"));
  const wanted = { show, q: searchText(query), page: pageNumber(query) };
  return adminCall({ path: "/api/v1/admin/messages", query: wanted }, inboxSchema);
});
