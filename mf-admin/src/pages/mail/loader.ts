import { type MailRows, type MailStatus, mailRowsSchema } from "@poshak/admin-contracts/mail";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";

export const loader: AdminLoader<MailRows & { status: MailStatus }> = adminLoader(
  async ({ query }) => {
    const show = ["unsent", "sent"].find((choice) => choice === query.get("show"));
    const wanted = { show, q: searchText(query), page: pageNumber(query) };
    const [rows, status] = await Promise.all([
      adminCall({ path: "/api/v1/admin/mail", query: wanted }, mailRowsSchema),
      fetchMailStatus(),
    ]);
    return { ...rows, status };
  },
);
