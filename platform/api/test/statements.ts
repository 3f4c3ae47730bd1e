import { loadFile } from "../src/import/statements/load-file";
import { readStatementTable } from "../src/import/statements/read-table";
import type { TestApi } from "./start-api";

/** Those of the stand-ins' statements. */
export const KNOWN_COLUMNS = {
  consignment: "Consignment ID",
  reference: "Order ID",
  collected: "Collected Amount",
  deliveryFee: "Delivery Charge",
  cashFee: "COD Charge",
  net: "Net Amount",
  payout: "Payment ID",
};

/** What the route does, without the second that starting the import process takes. */
export async function loadText(api: TestApi, text: string | Buffer, query: any) {
  return loadFile(api, await readStatementTable(Buffer.from(text)), query);
}
