import {
  type Holdings,
  LIST_COUNTS_API,
  type ListCounts,
  listCountsSchema,
  PAYOUT_LINES_API,
  PAYOUTS_API,
  type PayoutLines,
  type Payouts,
  payoutLinesSchema,
  payoutsSchema,
  UNSETTLED_API,
  type UnsettledParcels,
  unsettledParcelsSchema,
} from "@poshak/admin-contracts/payouts";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchHoldings } from "../../payouts/calls";

interface List {
  show: string;
  payouts?: Payouts;
  parcels?: UnsettledParcels;
  lines?: PayoutLines;
}

type PayoutsData = List & { counts: ListCounts; holdings: Holdings };

export const loader: AdminLoader<PayoutsData> = adminLoader(async ({ query }) => {
  const [list, counts, holdings] = await Promise.all([
    fetchList(query),
    adminCall({ path: LIST_COUNTS_API }, listCountsSchema),
    fetchHoldings(),
  ]);
  return { ...list, counts, holdings };
});

async function fetchList(query: URLSearchParams): Promise<List> {
  const [show, page] = [query.get("show") ?? "", pageNumber(query)];
  if (show === "short" || show === "unpaid") {
    const request = { path: UNSETTLED_API, query: { show, page } };
    return { show, parcels: await adminCall(request, unsettledParcelsSchema) };
  }
  if (show === "unknown" || show === "over" || show === "repeated") {
    const request = { path: PAYOUT_LINES_API, query: { verdict: show, page } };
    return { show, lines: await adminCall(request, payoutLinesSchema) };
  }
  return { show, payouts: await adminCall({ path: PAYOUTS_API, query: { page } }, payoutsSchema) };
}
