import { nameKey } from "@poshak/admin-contracts/product-draft";
import { isGeneratedSku } from "../catalog/products/assign-skus";
import { REMOVED_DEMO } from "../catalog/products/removed-demo";
import type { Database } from "../kernel/tables";
import { isShortened } from "./file/damaged-cells";
import { type Findings, quoted } from "./findings";
import { type FileProduct, groupBy } from "./formats/format";
import { menuNamed } from "./formats/words";
import type { Catalogue } from "./read-catalogue";

const menuKey = (menu: string): string => nameKey(menuNamed(menu));

/**
 * Which of the shop's products each of the file's is: the one with its SKU, else the one that an
 * earlier import took it for, else, for a plain sheet, the one that has or had its name.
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
    .where("categories.name", "!=", REMOVED_DEMO)
    .execute();
  const former = await db.selectFrom("formerSkus").select(["sku", "productId as id"]).execute();
  const bySku = new Map([...former, ...stored].map(({ sku, id }) => [sku, id]));
  const byId = new Map(stored.map((row) => [row.id, row]));
  const memories = await db
    .selectFrom("importMemories")
    .select(["productId", "importKey", "name"])
    .orderBy("id")
    .execute();
  const remembered = memories.flatMap(({ productId, ...said }) => {
    const row = byId.get(productId);
    return row ? [{ ...row, ...said }] : [];
  });
  const byKey = new Map([...remembered, ...stored].map(({ importKey, id }) => [importKey, id]));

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

  const named = (rows: typeof stored): Map<string, typeof stored> =>
    groupBy(
      rows.filter((row) => format === "sheet" && !row.isDemo),
      (row) => nameKey(row.name),
    );
  const byName = [named(stored.filter((row) => row.status !== "archived")), named(remembered)];
  for (const product of unknown) {
    const { menu, sku } = product;
    const candidates = byName.map((rows) =>
      (rows.get(nameKey(product.name)) ?? [])
        .filter((row) => !owners.has(row.id))
        .filter((row) => !menu || menuKey(row.menu) === menuKey(menu))
        // Two SKUs that were both chosen, or both generated, mean two products.
        .filter(
          (row) =>
            !sku || isShortened(sku, row.sku) || (isGeneratedSku(row.sku) && !isGeneratedSku(sku)),
        )
        .map((row) => row.id),
    );
    const [match, another] = new Set(candidates.find((ids) => ids.length > 0));
    if (another) {
      const cause = `the shop has several products named ${quoted(product.name)}.`;
      findings.reject(product.row, `${cause} Say which in a Product SKU column.`);
    }
    if (match) owners.set(match, product);
  }
  return new Map([...owners].map(([id, product]) => [product, id]));
}
