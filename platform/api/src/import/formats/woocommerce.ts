import { nameKey } from "@poshak/admin-contracts/product-draft";
import { Figures } from "../file/figures";
import { filledCells, type Row, type Sheet } from "../file/sheet";
import { type FileProduct, type Format, groupBy } from "./format";
import { hasColourOrSize } from "./plain-columns";
import {
  attributeReader,
  wooColumns as columns,
  type WooReader,
  wooCostColumn,
  wooList,
} from "./woocommerce-columns";
import { readWooVariants } from "./woocommerce-variants";
import { categoryFrom, likelyMenu, pictureList, statusOf } from "./words";

export const wooCommerce: Format = {
  name: "woocommerce",
  priceColumn: columns.price,
  skuColumn: columns.sku,
  costColumn: wooCostColumn,
  columns: Object.values(columns),
  recognises: (header) =>
    header.has(columns.name) &&
    header.has(columns.price) &&
    (header.has(columns.parent) ||
      (!hasColourOrSize(header) &&
        [columns.published, columns.inStock, columns.categories, columns.summary].some((name) =>
          header.has(name),
        ))),
  read(sheet, now, costColumn) {
    const figures = new Figures(sheet, columns.price, costColumn);
    const reader = { sheet, figures, costColumn, now, attributesOf: attributeReader(sheet) };
    const isVariation = (row: Row): boolean => /variation/i.test(sheet.text(row, columns.type));
    const parents = sheet.rows.filter((row) => !isVariation(row));
    const parentOf = parentFinder(sheet, parents);
    const variations = groupBy(sheet.rows.filter(isVariation), parentOf);
    const orphans = groupBy(
      variations.get(undefined) ?? [],
      (row) => sheet.line(row, columns.parent) || parentName(sheet, row),
    );
    return [
      ...parents.map((row) => readProduct(reader, row, variations.get(row) ?? [])),
      ...[...orphans].map(([parent, rows]) => readOrphans(reader, parent, rows)),
    ];
  },
};

/** `Parent` is a SKU or `id:123`. In files written by hand it may be a bare id. */
function parentFinder(sheet: Sheet, parents: Row[]): (variation: Row) => Row | undefined {
  const bySku = new Map(parents.map((row) => [nameKey(sheet.line(row, columns.sku)), row]));
  const byId = new Map(parents.map((row) => [idOf(sheet, row), row]));
  return (variation) => {
    const parent = nameKey(sheet.line(variation, columns.parent));
    return parent ? (bySku.get(parent) ?? byId.get(parent.replace(/^id:\s*/, ""))) : undefined;
  };
}

function idOf(sheet: Sheet, row: Row): string {
  return sheet.line(row, columns.id).replace(/\.0+$/, "");
}

function readProduct(reader: WooReader, row: Row, variations: Row[]): FileProduct {
  const { sheet } = reader;
  const name = sheet.line(row, columns.name).replaceAll("&amp;", "&");
  const [sku, id] = [sheet.code(row, columns.sku), idOf(sheet, row)];
  const categories = sheet.line(row, columns.categories);
  const paths = wooList(categories).sort((a, b) => b.split(">").length - a.split(">").length);
  return {
    row: row.number,
    source: "woocommerce",
    importKey: `woocommerce:${nameKey(id ? `id:${id}` : sku || name)}`,
    name,
    sku: sku || undefined,
    description: readDescription(sheet, row),
    likelyMenu: likelyMenu([categories, sheet.line(row, columns.tags), name]),
    category: categoryFrom(paths),
    slug: sheet.line(row, columns.slug) || undefined,
    groups: paths,
    status: readStatus(sheet, row),
    gallery: pictureList(sheet.text(row, columns.pictures)),
    variants: filledCells(row).length === 1 ? [] : readWooVariants(reader, row, variations),
    isWhole: variations.length > 0 || /^(?!variable)./i.test(sheet.text(row, columns.type)),
  };
}

function readOrphans(reader: WooReader, parent: string, rows: [Row, ...Row[]]): FileProduct {
  const { sheet } = reader;
  const message = "This variation's parent is not in the file, so the product is named after it.";
  for (const row of rows) sheet.findings.warn(row.number, message);
  const isSku = sheet.line(rows[0], columns.parent) !== "" && !/^id:/i.test(parent);
  return {
    row: rows[0].number,
    source: "woocommerce",
    importKey: `woocommerce:${nameKey(parent)}`,
    name: parentName(sheet, rows[0]) || parent,
    sku: isSku ? parent : undefined,
    status: rows.every((row) => /^-1/.test(sheet.text(row, columns.published)))
      ? "draft"
      : undefined,
    gallery: [],
    variants: readWooVariants(reader, undefined, rows),
    isWhole: false,
  };
}

/** A variation is called "Hoodie - Red, Large". */
function parentName(sheet: Sheet, variation: Row): string {
  return sheet.line(variation, columns.name).replace(/ - (?!.* - ).*$/, "");
}

function readDescription(sheet: Sheet, row: Row): string | undefined {
  const parts = new Set([sheet.text(row, columns.summary), sheet.text(row, columns.description)]);
  const text = [...parts].filter(Boolean).join("\n\n");
  return text.replace(/\n?(?<!\\)\\n/g, "\n").replaceAll("\\\\n", "\\n") || undefined;
}

function readStatus(sheet: Sheet, row: Row): FileProduct["status"] {
  const type = sheet.text(row, columns.type).toLowerCase();
  const published = sheet.text(row, columns.published);
  if (/grouped|external/.test(type)) {
    sheet.findings.warn(
      row.number,
      "A grouped or external product has no goods here, so it is a draft.",
    );
    return "draft";
  }
  if (/gift.?card/.test(type)) {
    sheet.findings.warn(row.number, "The shop cannot redeem a gift card, so this is a draft.");
    return "draft";
  }
  if (/virtual|downloadable/.test(type)) {
    sheet.findings.warn(row.number, "A download or service is sold here as a thing to deliver.");
  }
  const isHidden = sheet.text(row, columns.visibility).toLowerCase() === "hidden";
  return isHidden ? "draft" : statusOf(published);
}
