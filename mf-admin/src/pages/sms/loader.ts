import type { SmsRows, SmsStatus } from "@poshak/admin-contracts/sms";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";
import { fetchSms, fetchSmsStatus } from "../../sms/calls";

const SHOWN = ["unknown", "unsent", "sent"] as const;

export const loader: AdminLoader<SmsRows & { status: SmsStatus }> = adminLoader(
  async ({ query }) => {
    const show = SHOWN.find((choice) => choice === query.get("show"));
    const [rows, status] = await Promise.all([
      fetchSms({ show, q: searchText(query), page: pageNumber(query) }),
      fetchSmsStatus(),
    ]);
    return { ...rows, status };
  },
);
