import { createHash } from "node:crypto";
import { nameKey } from "@poshak/admin-contracts/product-draft";
import { Figures } from "../file/figures";
import { type Column, filledCells, type Row, type Sheet } from "../file/sheet";
import { quoted } from "../findings";
import type { FileProduct, FileVariant, Format } from "./format";
import { plainColumns as columns, plainCostColumn } from "./plain-columns";
import { readPlainVariants, sizeColumns } from "./plain-variants";
import { isNo, likelyMenu, menuNamed, statusOf } from "./words";

const NOT_ON_SALE =
  /^(?:draft|hidden|inactive|unpublished|unlisted|private|disabled|pending.*|2|-1\.0+)$/i;

interface Group {
  rows: [Row, ...Row[]];
  productSku: string;
  menu: string;
}

export const plainSheet: Format = {
  name: "sheet",
  priceColumn: columns.price,
  skuColumn: [...columns.productSku, ...columns.sizeSku, ...columns.sku],
  costColumn: plainCostColumn,
  columns: Object.values(columns),
  recognises: (header) => header.has(columns.name) && header.has(columns.price),
  read(sheet, _now, costColumn) {
    const reader = {
      sheet,
      costColumn,
      figures: new Figures(sheet, columns.price, costColumn),
      sizeColumns: sizeColumns(sheet),
    };
    const given = Object.entries(columns).filter(([, column]) => sheet.has(column));
    const sheetSource = `sheet ${given.map(([name]) => name).join(" ")}`;
    return groupRows(sheet).map((group) => {
      const rows = group.rows.filter((row) => !isHeading(sheet, row));
      const variants = readPlainVariants(reader, rows);
      const exportId = sheet.first(rows, columns.exportId)?.toLowerCase();
      const source = exportSource(exportId, variants) ?? sheetSource;
      return { ...readProduct(sheet, group), source, exportId, variants };
    });
  },
};

/** An owner's list of costs needs no prices. */
export const costList: Format = {
  ...plainSheet,
  priceColumn: plainCostColumn,
  recognises: (header) => header.has(columns.name) && header.has(plainCostColumn),
};

/**
 * Each export is a source of its own: an edit in a later one is no repeat of an earlier one. One
 * that has no Export ID is known by its counts.
 */
function exportSource(exportId: string | undefined, variants: FileVariant[]): string | undefined {
  const mark = exportId ?? variants.flatMap((variant) => variant.stockAtExport ?? []).join();
  if (!mark) return undefined;
  return `export ${createHash("sha256").update(mark).digest("hex").slice(0, 12)}`;
}

/**
 * Rows are one product if they have one Product SKU, or else one name and menu. A row without a
 * name continues the product above it, as merged cells do.
 */
function groupRows(sheet: Sheet): Group[] {
  const groups: Group[] = [];
  const bySku = new Map<string, Group>();
  const byName = new Map<string, Group[]>();
  let above: Group | undefined;
  for (const row of sheet.rows) {
    const name = nameKey(sheet.line(row, columns.name));
    const productSku = sheet.code(row, columns.productSku);
    const menu = menuNamed(sheet.line(row, columns.menu));
    const fits = (group: Group): boolean =>
      !(productSku && group.productSku) &&
      (!menu || !group.menu || nameKey(menu) === nameKey(group.menu));
    const candidates = name ? (byName.get(name) ?? []) : above ? [above] : [];
    const group = bySku.get(productSku) ?? candidates.findLast(fits);
    group?.rows.push(row);
    if (group && !name && !productSku) {
      sheet.findings.warn(row.number, "There is no name, so this continues the product above.");
    }
    above = group ?? { rows: [row], productSku, menu };
    above.productSku ||= productSku;
    above.menu ||= menu;
    if (productSku) bySku.set(productSku, above);
    if (group) continue;
    groups.push(above);
    if (!byName.get(name)?.push(above)) byName.set(name, [above]);
  }
  return groups;
}

/** A name alone: a note, or the head of the rows below it that have none. */
function isHeading(sheet: Sheet, row: Row): boolean {
  return filledCells(row).length === 1 && sheet.text(row, columns.name) !== "";
}

function readProduct(
  sheet: Sheet,
  { rows, productSku, menu }: Group,
): Omit<FileProduct, "source" | "variants"> {
  const first = (name: Column): string | undefined => sheet.first(rows, name);
  const name = sheet.line(rows[0], columns.name);
  const codes = new Set(rows.map((row) => sheet.code(row, columns.sku)).filter(Boolean));
  return {
    row: rows[0].number,
    importKey: productSku ? `sheet sku:${productSku}` : `sheet:${nameKey(`${menu}\n${name}`)}`,
    name,
    // A bare SKU column holds the product's if its rows agree, and otherwise each size's.
    sku: productSku || (codes.size === 1 ? [...codes][0] : undefined),
    nameBn: first(columns.nameBn),
    description: first(columns.description),
    menu: first(columns.menu),
    likelyMenu: likelyMenu([first(columns.category), name]),
    category: first(columns.category),
    tag: first(columns.tag),
    status: readStatus(sheet, rows),
    sections: first(columns.sections),
    measurements: first(columns.measurements),
    categoryMeasurements: first(columns.categoryMeasurements),
    gallery: [],
    isWhole: false,
  };
}

function readStatus(sheet: Sheet, rows: [Row, ...Row[]]): FileProduct["status"] {
  const status = sheet.first(rows, columns.status) ?? "";
  if (statusOf(status) !== "draft" || isNo(status) || NOT_ON_SALE.test(status))
    return statusOf(status);
  const message = `The status ${quoted(status)} is not active, draft or archived, and is not used.`;
  sheet.findings.warn(rows[0].number, message);
  return undefined;
}
