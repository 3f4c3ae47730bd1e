import { setImmediate } from "node:timers/promises";
import type { ImportOptions, ImportPreview } from "poshak/shared/contracts/import";
import { photoUrl } from "poshak/shared/contracts/photos";
import { productDraftSchema } from "poshak/shared/contracts/product-draft";
import type { ShopData } from "../core/context";
import { chunks } from "../core/in-chunks";
import type { ProductToSave } from "../products/save-product";
import { loadStoredProducts } from "../products/stored-products";
import { draftProduct, type ProductRules } from "./draft-product";
import { findPictures, knownUrl, type WantedPicture } from "./find-pictures";
import { Findings } from "./findings";
import type { FileProduct } from "./formats/format";
import { identifyProducts } from "./identify-products";
import { earlierCopies } from "./picture-copies";
import { readCatalogue } from "./read-catalogue";

const SAMPLE_SIZE = 20;

export interface ImportPlan {
  preview: ImportPreview;
  products: FileProduct[];
  /** For the products that the shop already has. */
  ids: ReadonlyMap<FileProduct, number>;
  pictures: WantedPicture[];
  rules: ProductRules;
}

/**
 * Reads and checks a whole file against the shop, and writes nothing. Every refusal comes from
 * here, which is why a refused file changes nothing.
 */
export async function planImport(
  { db, now }: ShopData,
  bytes: Buffer,
  options: ImportOptions,
  offeredPictures: string[] = [],
): Promise<ImportPlan> {
  const findings = new Findings();
  const catalogue = await readCatalogue(bytes, now(), findings);
  const { format, products } = catalogue;
  const ids = await identifyProducts(db, catalogue, findings);
  const copies = await earlierCopies(db, [...ids.values()]);
  const pictures = findPictures(products, offeredPictures, copies, findings);
  const rules: ProductRules = {
    menu: options.menu,
    defaultStock: options.defaultStock,
    menus: (await db.selectFrom("menus").select("name").execute()).map((menu) => menu.name),
    sections: await db.selectFrom("sections").select(["id", "name"]).orderBy("id").execute(),
    pictureUrls: plannedUrls(pictures),
    findings,
  };

  const sample: ImportPreview["sample"] = [];
  let stock = 0;
  for (const batch of chunks(products, 200)) {
    const stored = await loadStoredProducts(
      db,
      batch.flatMap((product) => ids.get(product) ?? []),
    );
    for (const product of batch) {
      const drafted = draftProduct(product, stored.get(ids.get(product) ?? 0), rules);
      rejectInvalid(product.row, drafted.draft, findings);
      stock += drafted.stock;
      if (sample.length < SAMPLE_SIZE) sample.push(summarise(product.row, drafted.draft));
    }
    await setImmediate();
  }
  findings.refuseIfRejected();

  const preview = {
    format,
    products: products.length,
    variants: products.reduce((sum, product) => sum + product.variants.length, 0),
    stock,
    created: products.length - ids.size,
    updated: ids.size,
    warnings: findings.warnings,
    pictures: [...new Set(pictures.flatMap((picture) => picture.file ?? []))],
    sample,
  };
  return { preview, products, ids, pictures, rules };
}

/** Files have no address until they are stored, so each gets a stand-in to be counted by. */
function plannedUrls(pictures: WantedPicture[]): Map<string, string> {
  return new Map(
    pictures.flatMap((picture, index) => {
      const url = picture.file ? photoUrl(String(index)) : knownUrl(picture);
      return url ? [[picture.reference, url]] : [];
    }),
  );
}

function rejectInvalid(row: number, draft: ProductToSave, findings: Findings): void {
  if (draft.importKey && Buffer.byteLength(draft.importKey) > 2_000) {
    findings.reject(row, "its handle or name is too long.");
  }
  for (const { path, message } of productDraftSchema.safeParse(draft).error?.issues ?? []) {
    const words = path.filter((key) => typeof key === "string").slice(-2);
    const field = words
      .join(" ")
      .replace(/s (?=\w)/, " ")
      .replace("nameBn", "Bangla name");
    findings.reject(row, `check this product's ${field}. ${message}.`);
  }
}

function summarise(row: number, draft: ProductToSave): ImportPreview["sample"][number] {
  const sizes = draft.colours.flatMap((colour) => colour.sizes);
  return {
    row,
    isNew: draft.id === undefined,
    name: draft.name,
    menu: draft.menu,
    category: draft.category,
    colours: draft.colours.map((colour) => colour.name),
    sizes: [...new Set(sizes.map((size) => size.name))],
    lowestPrice: Math.min(...sizes.map((size) => size.price)),
  };
}
