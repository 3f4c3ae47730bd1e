import {
  CUSTOMERS_API,
  type CustomerDetail,
  type CustomerReport,
  customerDetailSchema,
  customerReportSchema,
} from "@poshak/admin-contracts/customers";
import { adminCall } from "../kit/admin-call";

const IMPORT_TIMEOUT_MS = 3 * 60_000;

export function fetchCustomer(id: number): Promise<CustomerDetail> {
  return adminCall({ path: `${CUSTOMERS_API}/${id}` }, customerDetailSchema);
}

export function sendCustomerFile(
  file: File,
  step: "import/preview" | "import",
): Promise<CustomerReport> {
  const body = new FormData();
  body.append("file", file);
  const request = { path: `${CUSTOMERS_API}/${step}`, body, timeoutMs: IMPORT_TIMEOUT_MS };
  return adminCall({ ...request, method: "POST" }, customerReportSchema);
}
