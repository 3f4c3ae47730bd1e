import { IMPORT_LIMITS, type ImportReport } from "@poshak/admin-contracts/import";
import { nameKey, ONLY_SIZE } from "@poshak/admin-contracts/product-draft";
import type { CostAccess } from "../staff/cost-access";
import { openSheet } from "./file/open-sheet";
import { type Findings, refuseFile } from "./findings";
import { type FileProduct, type FileVariant, groupBy } from "./formats/format";

export interface Catalogue {
  format: ImportReport["format"];
  products: FileProduct[];
  /** Whether a column of costs was read. */
  hasCosts: boolean;
}

/** The products in a file of any known format. Throws a `Refusal` that names rows and causes. */
export async function readCatalogue(
  bytes: Buffer,
  now: number,
  findings: Findings,
  access: CostAccess = {},
): Promise<Catalogue> {
  const { format, sheet } = await openSheet(bytes, findings, access);
  const costColumn = access.withCosts ? format.costColumn : [];
  const read = format.read(sheet, now, costColumn);
  sheet.warnOfUnread(format.columns);
  for (const { row } of read.filter((product) => product.variants.length === 0)) {
    findings.warn(row, "This has no price, colour or size, so it is taken as a note and skipped.");
  }
  const products = read
    .filter((product) => product.variants.length > 0)
    .map((product) => ({ ...product, variants: distinctVariants(product, findings) }));
  separateRepeats(products, findings);
  findings.refuseIfRejected();
  if (products.length === 0) throw refuseFile("This file has a header but no products.");
  if (products.flatMap((product) => product.variants).length > IMPORT_LIMITS.rows) {
    const limit = IMPORT_LIMITS.rows.toLocaleString("en");
    throw refuseFile(`A file may have at most ${limit} variants. Split this one.`);
  }

  if (sheet.has(format.skuColumn)) warnOfSkus(products, findings);
  else findings.warn(sheet.header.number, "There is no SKU column: the shop makes up the SKUs.");
  return { format: format.name, products, hasCosts: sheet.has(costColumn) };
}

/** Two rows for one colour and size are two variants only if their SKUs differ. */
function distinctVariants(product: FileProduct, findings: Findings): FileVariant[] {
  if (product.variants.length > IMPORT_LIMITS.variantsPerProduct) {
    const limit = IMPORT_LIMITS.variantsPerProduct.toLocaleString("en");
    findings.reject(product.row, `a product may have at most ${limit} variants.`);
    return [];
  }
  const seen = new Map<string, FileVariant[]>();
  return product.variants.flatMap((variant) => {
    const key = `${nameKey(variant.colour)}\n${nameKey(variant.size || ONLY_SIZE)}`;
    const earlier = seen.get(key) ?? [];
    const twin = earlier.find(({ sku }) => sku === variant.sku);
    if (twin) {
      findings.warn(
        variant.row,
        `This repeats the colour and size of row ${twin.row}, which is used.`,
      );
      return [];
    }
    seen.set(key, [...earlier, variant]);
    if (earlier.length === 0) return [variant];
    const size = `${variant.size || ONLY_SIZE} (${earlier.length + 1})`;
    return [{ ...variant, size, isNumbered: true }];
  });
}

/** Products that share a key or a SKU stay separate products. */
function separateRepeats(products: FileProduct[], findings: Findings): void {
  for (const [, ...repeats] of groupBy(products, (product) => product.importKey).values()) {
    for (const [index, product] of repeats.entries()) product.importKey += `\n${index + 2}`;
  }
  for (const [sku, [, ...repeats]] of groupBy(products, (product) => product.sku)) {
    for (const product of sku ? repeats : []) {
      findings.warn(product.row, "An earlier product has this SKU, so the shop makes up another.");
      product.sku = undefined;
    }
  }
}

function warnOfSkus(products: FileProduct[], findings: Findings): void {
  const owners = new Map<string, FileProduct>();
  for (const product of products) {
    for (const { row, sku } of product.variants) {
      if (!sku && !product.sku) findings.warn(row, "There is no SKU: the shop makes one up.");
      if (!sku) continue;
      if ((owners.get(sku) ?? product) === product) owners.set(sku, product);
      else findings.warn(row, "Another product has a size with this SKU. Both keep it.");
    }
  }
}
