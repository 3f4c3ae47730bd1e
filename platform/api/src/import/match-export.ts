import type { ImportOptions } from "@poshak/admin-contracts/import";
import type { Database } from "../kernel/tables";
import type { Findings } from "./findings";
import type { FileProduct } from "./formats/format";
import { atExport, factOf } from "./merge/comparison";
import { recallExports } from "./merge/export-memory";
import type { Said } from "./merge/memory";

/**
 * What the shop wrote for each product that it exported, and the file's products less those that
 * it has removed since. Rows that were copied to make another product keep an ID that is not theirs.
 */
export async function matchExport(
  db: Database,
  inFile: FileProduct[],
  ids: ReadonlyMap<FileProduct, number>,
  { overwrite }: ImportOptions,
  findings: Findings,
): Promise<{ products: FileProduct[]; exported: Map<FileProduct, Said> }> {
  const known = await recallExports(db, inFile);
  const exported = new Map<FileProduct, Said>();
  const products: FileProduct[] = [];
  for (const product of inFile) {
    const [id, origin] = [ids.get(product), known.get(product)];
    if (!id && !overwrite && origin?.said.facts[atExport("sku")] === factOf(product.sku ?? "")) {
      findings.warn(product.row, "The shop has removed this since the export, so it is skipped.");
      continue;
    }
    products.push(product);
    if (origin && origin.productId === id) exported.set(product, origin.said);
    else if (id && product.source.startsWith("export")) {
      const cause = "The Export ID is missing or unknown, so the file may undo later changes.";
      findings.warn(product.row, `${cause} Check them, or export again.`);
    }
  }
  return { products, exported };
}
