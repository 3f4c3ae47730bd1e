import type { ImportOptions, ImportPreview, ImportRequest } from "@poshak/admin-contracts/import";
import type { ImportStep } from "@poshak/admin-contracts/import-jobs";
import { productDraftSchema } from "@poshak/admin-contracts/product-draft";
import { photoUrl } from "poshak/shared/contracts/photos";
import { readMenus } from "../catalog/groups/read-menus";
import type { ProductToSave } from "../catalog/products/save-product";
import { loadStoredProducts } from "../catalog/products/stored-products";
import { lastMove } from "../catalog/stock/moved-by-orders";
import type { ShopData } from "../kernel/context";
import { chunks } from "../kernel/in-chunks";
import { wholeUrls } from "../photos/crop-photo";
import type { CostAccess } from "../staff/cost-access";
import { findPictures, knownUrl, type WantedPicture } from "./find-pictures";
import { Findings } from "./findings";
import type { FileProduct } from "./formats/format";
import { identifyProducts } from "./identify-products";
import { matchExport } from "./match-export";
import { loadMemories, recall, type Said } from "./merge/memory";
import { type MergedProduct, mergeProduct } from "./merge/merge-product";
import type { MergeRules } from "./merge/rules";
import { chooseNewArrivals } from "./new-arrivals";
import { earlierCopies } from "./picture-copies";
import { draftUnknownNames } from "./price-list";
import { readCatalogue } from "./read-catalogue";
import { usualMenu } from "./usual-menu";

const SAMPLE_SIZE = 20;

export interface ImportPlan {
  preview: ImportPreview;
  products: FileProduct[];
  /** For the products that the shop already has. */
  ids: ReadonlyMap<FileProduct, number>;
  /** For those that the shop itself exported, what it wrote. */
  exported: ReadonlyMap<FileProduct, Said>;
  pictures: WantedPicture[];
  rules: MergeRules;
  /** Whether the preview and the report may quote cost prices. */
  hasCosts: boolean;
}

/**
 * Reads and checks a whole file against the shop, and writes nothing. Every refusal comes from
 * here, which is why a refused file changes nothing.
 */
export async function planImport(
  { db, now }: Pick<ShopData, "db" | "now">,
  bytes: Buffer,
  options: ImportOptions & Pick<ImportRequest, "stockMark"> & CostAccess,
  offeredPictures: string[] = [],
  onStep?: (step: ImportStep) => void | Promise<void>,
): Promise<ImportPlan> {
  const findings = new Findings();
  const stockMark = options.stockMark ?? (await lastMove(db));
  await onStep?.({ name: "reading", done: 0, total: 0 });
  const catalogue = await readCatalogue(bytes, now(), findings, options);
  const ids = await identifyProducts(db, catalogue, findings);
  const { products, exported } = await matchExport(db, catalogue.products, ids, options, findings);
  const created = products.filter((product) => !ids.has(product));
  draftUnknownNames(products, created, findings);
  const copies = await earlierCopies(db, [...ids.values()]);
  const pictures = findPictures(products, offeredPictures, copies, findings);
  const menus = await readMenus(db);
  const rules: MergeRules = {
    menu: options.menu,
    defaultStock: options.defaultStock,
    overwrite: options.overwrite,
    menus: menus.map((menu) => menu.name),
    usualMenu: usualMenu(products, menus),
    sections: await db.selectFrom("sections").select(["id", "name"]).orderBy("id").execute(),
    pictureUrls: plannedUrls(pictures),
    wholeUrls: await wholeUrls(db),
    newArrivals: chooseNewArrivals(products, created, findings),
    movedSinceCheck: new Map(),
    findings,
  };

  const sample: ImportPreview["sample"] = [];
  const outcomes: Totals[] = [];
  for (const batch of chunks(products, 200)) {
    await onStep?.({ name: "comparing", done: outcomes.length, total: products.length });
    const known = batch.flatMap((product) => ids.get(product) ?? []);
    const stored = await loadStoredProducts(db, known);
    const memories = await loadMemories(db, known);
    for (const product of batch) {
      const id = ids.get(product) ?? 0;
      const before = recall(memories.get(id) ?? [], product.source, exported.get(product));
      const { draft, changes, kept, stock } = mergeProduct(product, stored.get(id), before, rules);
      rejectInvalid(product, draft, findings);
      outcomes.push({ changes, kept, stock });
      if (sample.length < SAMPLE_SIZE) sample.push(summarise(product.row, draft));
    }
  }
  findings.refuseIfRejected();

  const preview = {
    format: catalogue.format,
    products: products.length,
    variants: products.reduce((sum, product) => sum + product.variants.length, 0),
    ...totalsOf(outcomes),
    created: products.length - ids.size,
    updated: ids.size,
    warnings: findings.warnings,
    pictures: [...new Set(pictures.flatMap((picture) => picture.file ?? []))],
    sample,
    stockMark,
  };
  return { preview, products, ids, exported, pictures, rules, hasCosts: catalogue.hasCosts };
}

export type Totals = Pick<MergedProduct, "changes" | "kept" | "stock">;

export function totalsOf(products: Totals[]): Totals {
  return {
    stock: products.reduce((sum, product) => sum + product.stock, 0),
    changes: products.flatMap((product) => product.changes),
    kept: products.flatMap((product) => product.kept),
  };
}

/** Files have no address until they are stored, so each gets a stand-in to be counted by. */
function plannedUrls(pictures: WantedPicture[]): Map<string, string> {
  return new Map(
    pictures.flatMap((picture, index) => {
      const url = picture.file && !picture.copy ? photoUrl(String(index)) : knownUrl(picture);
      return url ? [[picture.reference, url]] : [];
    }),
  );
}

function rejectInvalid(
  { row, importKey }: FileProduct,
  draft: ProductToSave,
  findings: Findings,
): void {
  if (Buffer.byteLength(importKey) > 2_000) {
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
