import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import type { ImportPreview, ImportReport } from "@poshak/admin-contracts/import";
import { openDatabase } from "@poshak/storage/database";
import { Refusal } from "../../kernel/refusal";
import type { Tables } from "../../kernel/tables";
import type { RedirectList } from "../../redirects/save-list";
import { type CustomerFile, readCustomerFile } from "../customers/read-customer-file";
import { causesOf } from "../findings";
import { planImport } from "../plan-import";
import { readRedirectList } from "../redirects/read-redirect-list";
import { runImport } from "../run-import";
import { readStatementTable, type StatementTable } from "../statements/read-table";
import { openToStaff } from "./job-access";
import { recordProgress } from "./record-progress";
import { EXIT, type Orders } from "./task";

async function carryOut(
  orders: Orders,
): Promise<number | ImportPreview | ImportReport | RedirectList | CustomerFile | StatementTable> {
  const { database, options, wanted, actor, jobId } = orders;
  const clockOffset = orders.now - Date.now();
  const shop = { db: await openDatabase<Tables>(database), now: () => Date.now() + clockOffset };
  try {
    const { onStep, withBatch } = jobId ? recordProgress(shop, jobId) : {};
    const urls = new Map(options.pictures.map(({ name, url }) => [name, url]));
    const bytes = await buffer(process.stdin);
    if (bytes.length !== orders.bytes) throw new Error("The file did not arrive whole.");
    if (wanted === "redirects") return await readRedirectList(bytes);
    if (wanted === "customers") return await readCustomerFile(shop.db, bytes);
    if (wanted === "statement") return await readStatementTable(bytes);
    const plan = await planImport(shop, bytes, options, [...urls.keys()], onStep);
    if (jobId && options.withCosts && !plan.hasCosts) await openToStaff(shop.db, jobId);
    if (wanted === "count") return plan.products.length;
    if (wanted === "preview") return plan.preview;
    const pictures = { fromFile: async (name: string) => urls.get(name) };
    return await runImport(shop, plan, { pictures, actor, withBatch });
  } finally {
    await shop.db.destroy();
  }
}

function answer(code: number, result: unknown): void {
  process.stdout.write(JSON.stringify(result), () => process.exit(code));
}

// The shop has gone, and would no longer say that this work is under way.
process.on("disconnect", () => process.exit(EXIT.cutShort));

try {
  const [orders] = await once(process, "message");
  answer(EXIT.done, await carryOut(orders));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  answer(EXIT.refused, causesOf(error));
}
