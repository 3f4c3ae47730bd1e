import {
  PAYOUTS_API,
  type PayoutDetail,
  payoutDetailSchema,
  VERDICTS,
} from "@poshak/admin-contracts/payouts";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, idParam, pageNumber } from "../../kit/admin-loader";

export const loader: AdminLoader<{ payout: PayoutDetail }> = adminLoader(async (args) => {
  const verdict = VERDICTS.find((one) => one === args.query.get("verdict"));
  const query = { verdict, page: pageNumber(args.query) };
  const request = { path: `${PAYOUTS_API}/${idParam(args)}`, query };
  return { payout: await adminCall(request, payoutDetailSchema) };
});
