import { toTaka } from "poshak/shared/contracts/money";
import type { ShopData } from "../core/context";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../core/csv";
import { chunks } from "../core/in-chunks";
import { REMOVED_DEMO } from "../products/removed-demo";
import { loadStoredProducts, type StoredProduct } from "../products/stored-products";
import { formatSections, type ProductRules } from "./draft-product";
import { formatMeasurements } from "./measurement-text";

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
  "Stock at export",
] as const;

type ExportRow = Partial<Record<(typeof HEADERS)[number], CsvCell>>;

/** Every product as a plain sheet, a row for each size. Importing it changes nothing. */
export async function* exportProducts({ db }: Pick<ShopData, "db">): AsyncGenerator<string> {
  const sections = await db.selectFrom("sections").select(["id", "name"]).orderBy("id").execute();
  const all = await db.selectFrom("products").select("id").orderBy("id").execute();
  yield BYTE_ORDER_MARK + csvLines([HEADERS]);
  for (const ids of chunks(all.map((product) => product.id))) {
    const products = [...(await loadStoredProducts(db, ids)).values()].filter(
      (product) => product.category !== REMOVED_DEMO,
    );
    const rows = products.flatMap((product) => rowsOf(product, sections));
    yield csvLines(rows.map((row) => HEADERS.map((header) => row[header])));
  }
}

/** Long texts are only on the first row of their product or colour. */
function rowsOf(product: StoredProduct, sections: ProductRules["sections"]): ExportRow[] {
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
    Measurements: formatMeasurements(JSON.parse(product.measurements)),
    Description: product.description,
  };
  return first ? [{ ...first, ...details }, ...rest] : [];
}
