import {
  CUSTOMER_FILE_LIMITS,
  CUSTOMERS_API,
  customerReportSchema,
} from "@poshak/admin-contracts/customers";
import type { ApiApp, ApiContext } from "../../kernel/context";
import type { ImportQueue } from "../background/import-queue";
import { type ImportUpload, readImportRequest } from "../read-import-request";
import type { CustomerFile } from "./read-customer-file";
import { saveCustomers } from "./save-customers";

const STEPS = [
  {
    path: "import/preview",
    summary: "Say what importing a file of customers would do",
    saves: false,
  },
  { path: "import", summary: "Import a file of customers", saves: true },
];

/** The file is never stored, so that erasing a customer has no copy of it to look through. */
export function customerFileRoutes(app: ApiApp, context: ApiContext, queue: ImportQueue): void {
  for (const { path, summary, saves } of STEPS) {
    app.post(
      `${CUSTOMERS_API}/${path}`,
      {
        config: { ownerOnly: true, answersRepeats: !saves },
        // Read first, so that a repeat is known by its file.
        preHandler: async (request) => {
          request.body = await readImportRequest(request, CUSTOMER_FILE_LIMITS.megabytes);
        },
        schema: {
          summary: `${summary}, sent as multipart`,
          response: { 200: customerReportSchema },
        },
      },
      async (request) => {
        const read = await queue.check(request.body as ImportUpload, "customers");
        const file: CustomerFile = JSON.parse(String(read));
        return saveCustomers(context, file, saves ? request.staff.email : undefined);
      },
    );
  }
}
