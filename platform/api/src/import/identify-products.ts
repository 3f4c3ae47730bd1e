import { nameKey } from "poshak/shared/contracts/product-draft";
import type { Database } from "../core/tables";
import { isGeneratedSku } from "../products/assign-skus";
import { type Findings, quoted } from "./findings";
import { type FileProduct, groupBy } from "./formats/format";
import { menuNamed } from "./formats/words";
import type { Catalogue } from "./read-catalogue";

const menuKey = (menu: string): string => nameKey(menuNamed(menu));

/**
 * Which of the shop's products each of the file's is: the one with its SKU, else the one that an
 * earlier import made of it, else, for a plain sheet, the one with its name.
 */
export async function identifyProducts(
  db: Database,
  { format, products }: Catalogue,
  findings: Findings,
): Promise<Map<FileProduct, number>> {
  const stored = await db
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .innerJoin("menus", "menus.id", "categories.menuId")
    .select(["products.id", "sku", "importKey", "products.name", "menus.name as menu"])
    .select(["isDemo", "status"])
    .execute();
  const former = await db.selectFrom("formerSkus").select(["sku", "productId as id"]).execute();
  const bySku = new Map([...former, ...stored].map(({ sku, id }) => [sku, id]));
  const byKey = new Map(stored.map(({ importKey, id }) => [importKey, id]));

  const owners = new Map<number, FileProduct>();
  const unknown = products.filter((product) => {
    const id = bySku.get(product.sku ?? "") ?? byKey.get(product.importKey);
    if (id === undefined) return true;
    const other = owners.get(id);
    if (other)
      findings.reject(product.row, `it is the same product in the shop as row ${other.row}.`);
    owners.set(id, product);
    return false;
  });

  const byName = groupBy(
    stored.filter((row) => format === "sheet" && !row.isDemo && row.status !== "archived"),
    (row) => nameKey(row.name),
  );
  for (const product of unknown) {
    const [match, another] = (byName.get(nameKey(product.name)) ?? [])
      .filter((row) => !owners.has(row.id))
      .filter((row) => !product.menu || menuKey(row.menu) === menuKey(product.menu))
      // Two SKUs that were both chosen, or both generated, mean two products.
      .filter((row) => !product.sku || (isGeneratedSku(row.sku) && !isGeneratedSku(product.sku)));
    if (another) {
      const cause = `the shop has several products named ${quoted(product.name)}.`;
      findings.reject(product.row, `${cause} Say which in a Product SKU column.`);
    }
    if (match) owners.set(match.id, product);
  }
  return new Map([...owners].map(([id, product]) => [product, id]));
}
