import { createHash } from "node:crypto";
import { nameKey } from "@poshak/admin-contracts/product-draft";
import { mapDetails } from "poshak/internal/contracts/product-details";
import { toTaka } from "poshak/shared/contracts/money";
import type { StoredProduct } from "../../catalog/products/stored-products";
import type { ShopData } from "../../kernel/context";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import type { FileProduct } from "../formats/format";
import { formatStoredChart } from "../measurement-text";
import { atExport, factOf } from "./comparison";
import { isLive, optionKey } from "./match-rows";
import type { Facts, Said } from "./memory";
import { formatSections } from "./merge-details";
import type { MergeRules } from "./rules";

/** What an export said of one product. */
export interface Exported {
  productId: number;
  said: Said;
}

/**
 * Keeps what an export says of these products, and gives each one's Export ID by its id. A product
 * has the same ID until it changes, and never again after an edit, even one that is undone.
 */
export async function rememberExport(
  { db, now }: ShopData,
  products: StoredProduct[],
  sections: MergeRules["sections"],
): Promise<Map<number, string>> {
  const exportedAt = now();
  const rows = products.map((product) => {
    const fields = saidOf(product, sections);
    // A cost could be worked out from a digest of it. A new cost makes a new revision anyway.
    const seen = JSON.stringify(fields, (key, value) =>
      key === atExport("cost") ? undefined : value,
    );
    const digest = createHash("sha256").update(`${product.revision} ${seen}`).digest("hex");
    // The facts hold only hashes of these, and a photo is kept while a row names it.
    const pictures = product.colours.filter(isLive).flatMap((colour) => colour.pictures);
    const said = JSON.stringify({ ...fields, pictures });
    // With a letter in front, a spreadsheet never takes it for a number.
    return { exportId: `x${digest.slice(0, 16)}`, productId: product.id, said, exportedAt };
  });
  await inChunks(rows, (chunk) =>
    db
      .insertInto("exportedProducts")
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .column("exportId")
          .doUpdateSet((eb) => ({ exportedAt, said: eb.ref("excluded.said") })),
      )
      .execute(),
  );
  return new Map(rows.map(({ productId, exportId }) => [productId, exportId]));
}

/** For those of the file's products whose Export ID the shop knows. */
export async function recallExports(
  db: Database,
  products: FileProduct[],
): Promise<Map<FileProduct, Exported>> {
  const rows = await inChunks(
    products.flatMap((product) => product.exportId ?? []),
    (ids) => db.selectFrom("exportedProducts").selectAll().where("exportId", "in", ids).execute(),
  );
  const byId = new Map(rows.map((row) => [row.exportId, row]));
  return new Map(
    products.flatMap((product) => {
      const row = byId.get(product.exportId ?? "");
      return row ? [[product, { productId: row.productId, said: JSON.parse(row.said) }]] : [];
    }),
  );
}

/** Each field in the form that `Comparison` gives it when the rows come back unedited. */
function saidOf(product: StoredProduct, sections: MergeRules["sections"]): Said {
  const colours = product.colours.filter(isLive);
  return {
    facts: facts({
      name: product.name,
      sku: product.sku,
      ...mapDetails((name) => product[name]),
      description: product.description,
      menu: nameKey(product.menu),
      category: nameKey(product.category),
      status: product.status,
      measurements: formatStoredChart(product.sizeChart),
      "category measurements": formatStoredChart(product.categoryChart),
      sections: formatSections(product.sectionIds, sections),
    }),
    colours: colours.map(({ id, name, pictures }) => ({
      id,
      name: optionKey(name),
      facts: facts({ colour: optionKey(name), pictures: pictures.join("\n") }),
    })),
    sizes: colours
      .flatMap((colour) => colour.sizes.filter(isLive))
      .map(({ id, name, price, earlierPrice, cost, sku, stock }) => ({
        id,
        name: optionKey(name),
        facts: facts({
          size: optionKey(name),
          price: toTaka(price),
          earlierPrice: earlierPrice ? toTaka(earlierPrice) : null,
          cost: cost && toTaka(cost),
          sku,
          stock,
        }),
      })),
  };
}

function facts(values: Facts): Facts {
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => [atExport(field), factOf(value)]),
  );
}
