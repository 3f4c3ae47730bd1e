import {
  BREAKDOWNS,
  periodQuerySchema,
  REPORTS,
  type Refusals,
  type Report,
  refusalsSchema,
  reportSchema,
  type StockReport,
  stockReportSchema,
} from "@poshak/admin-contracts/reports";
import { isApiError } from "poshak/shared/api/api-error";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

/** `problem` says why the usual period is shown in place of the one in the address. */
type ReportsData = { stock: StockReport } | { report: Report | Refusals; problem?: string };

export const loader: AdminLoader<ReportsData> = adminLoader<ReportsData>(async ({ query }) => {
  if (query.get("tab") === "stock") {
    return { stock: await adminCall({ path: `${REPORTS}/stock` }, stockReportSchema) };
  }
  const by = BREAKDOWNS.find((one) => one === query.get("by"));
  const read = (period = {}): Promise<Report | Refusals> =>
    query.get("tab") === "refusals"
      ? adminCall({ path: `${REPORTS}/refusals`, query: { ...period, by } }, refusalsSchema)
      : adminCall({ path: `${REPORTS}/profit`, query: { ...period, by } }, reportSchema);
  const period = periodQuerySchema.safeParse(Object.fromEntries(query)).data;
  if (!period) return { report: await read(), problem: "The address names no real period." };
  try {
    return { report: await read(period) };
  } catch (error) {
    if (!isApiError(error) || error.problem?.code !== "bad-period") throw error;
    return { report: await read(), problem: failureMessage(error) };
  }
});
