import { toTaka } from "poshak/shared/contracts/money";
import { productSlices } from "../catalog/products/product-slices";
import { REMOVED_DEMO } from "../catalog/products/removed-demo";
import { loadStoredProducts, type StoredProduct } from "../catalog/products/stored-products";
import type { ShopData } from "../kernel/context";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../kernel/csv";
import type { CostAccess } from "../staff/cost-access";
import { protectCell } from "./file/damaged-cells";
import { formatStoredChart } from "./measurement-text";
import { rememberExport } from "./merge/export-memory";
import { formatSections } from "./merge/merge-details";
import type { MergeRules } from "./merge/rules";

const HEADERS = [
  "Name",
  "Colour",
  "Size",
  "Price",
  "Stock",
  "Earlier price",
  "Menu",
  "Category",
  "Product SKU",
  "Size SKU",
  "Status",
  "Tag",
  "Bangla name",
  "Sections",
  "Pictures",
  "Measurements",
  "Description",
  "Category measurements",
  "Stock at export",
  "Export ID",
  "Cost price",
] as const;

type ExportRow = Partial<Record<(typeof HEADERS)[number], CsvCell>>;

/**
 * Every product as a plain sheet, a row for each size. The shop remembers what it wrote, so
 * importing the sheet, however much later, changes only what was edited in it.
 */
export async function* exportProducts(
  shop: ShopData,
  { withCosts }: CostAccess = {},
): AsyncGenerator<string> {
  const { db } = shop;
  const headers = HEADERS.filter((header) => withCosts || header !== "Cost price");
  const sections = await db.selectFrom("sections").select(["id", "name"]).orderBy("id").execute();
  const all = await db.selectFrom("products").select("id").orderBy("id").execute();
  yield BYTE_ORDER_MARK + csvLines([headers]);
  const allIds = all.map((product) => product.id);
  for await (const ids of productSlices(db, allIds)) {
    const products = [...(await loadStoredProducts(db, ids)).values()].filter(
      (product) => product.category !== REMOVED_DEMO,
    );
    const exportIds = await rememberExport(shop, products, sections);
    const rows = products.flatMap((product) =>
      rowsOf(product, sections).map((row) => ({ ...row, "Export ID": exportIds.get(product.id) })),
    );
    yield csvLines(rows.map((row) => headers.map((header) => protectCell(row[header]))));
  }
}

/** Long texts are only on the first row of their product or colour. */
function rowsOf(product: StoredProduct, sections: MergeRules["sections"]): ExportRow[] {
  const [first, ...rest] = product.colours
    .filter((colour) => !colour.archived)
    .flatMap((colour) =>
      colour.sizes
        .filter((size) => !size.archived)
        .map((size, index) => ({
          Name: product.name,
          Colour: colour.name,
          Size: size.name,
          Price: toTaka(size.price),
          Stock: size.stock,
          "Earlier price": size.earlierPrice && toTaka(size.earlierPrice),
          "Cost price": size.cost && toTaka(size.cost),
          Menu: product.menu,
          Category: product.category,
          "Product SKU": product.sku,
          "Size SKU": size.sku,
          Pictures: index === 0 ? colour.pictures.join("\n") : "",
          "Stock at export": size.stock,
        })),
    );
  const details: ExportRow = {
    Status: product.status,
    Tag: product.tag,
    "Bangla name": product.nameBn,
    Sections: formatSections(product.sectionIds, sections),
    Measurements: formatStoredChart(product.sizeChart),
    "Category measurements": formatStoredChart(product.categoryChart),
    Description: product.description,
  };
  return first ? [{ ...first, ...details }, ...rest] : [];
}
