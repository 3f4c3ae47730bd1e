import type { ClaimQueue } from "@poshak/admin-contracts/send-money";
import { type AdminLoader, adminLoader, pageNumber, searchText } from "../../kit/admin-loader";
import { fetchClaims, takesSendMoney } from "../../send-money/calls";

export const loader: AdminLoader<ClaimQueue & { isOn: boolean }> = adminLoader(
  async ({ query }) => {
    const show = (["decided", "all"] as const).find((choice) => choice === query.get("show"));
    const [queue, isOn] = await Promise.all([
      fetchClaims({ show, q: searchText(query), page: pageNumber(query) }),
      takesSendMoney(),
    ]);
    return { ...queue, isOn };
  },
);
