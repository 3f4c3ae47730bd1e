import { nameKey } from "@poshak/admin-contracts/product-draft";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import type { Figures } from "../file/figures";
import { type Column, column, type Row, type Sheet } from "../file/sheet";
import { type FileVariant, reduced } from "./format";
import { otherOptionRule } from "./options";
import { plainColumns as columns, optionColumns } from "./plain-columns";
import { LETTER_SIZE, pictureList } from "./words";

interface PlainReader {
  sheet: Sheet;
  figures: Figures;
  costColumn: Column;
  sizeColumns: { size: string; stock: Column }[];
}

type SizeAndStock = Pick<FileVariant, "size" | "stock">;

function isSize(text: string): boolean {
  return LETTER_SIZE.test(text) || /^\d\d$/.test(text);
}

/** Some sheets have a column for each size, holding its stock. */
export function sizeColumns(sheet: Sheet): PlainReader["sizeColumns"] {
  if (sheet.has(columns.size)) return [];
  return sheet.header.cells
    .filter((header) => isSize(toLatinDigits(header.trim())))
    .map((header) => ({ size: header.trim().toUpperCase(), stock: column(header) }));
}

/**
 * A blank price repeats the one above, and so does a blank colour under a blank name. A blank cost
 * does only where name and price are blank too, as in merged cells.
 */
export function readPlainVariants(reader: PlainReader, rows: Row[]): FileVariant[] {
  const { sheet, figures, costColumn } = reader;
  const options = varyingOptions(sheet, rows);
  let above: Omit<FileVariant, "size" | "stock"> | undefined;
  return rows.flatMap((row) => {
    const prices = readPrices(reader, row);
    const isContinued = !sheet.text(row, columns.name);
    const repeated = prices.price === undefined && above?.price !== undefined ? above : undefined;
    if (repeated && !isContinued) {
      sheet.findings.warn(row.number, "There is no price, so the one above it is used.");
    }
    const cost = figures.optionalPrice(row, costColumn);
    const variant = {
      row: row.number,
      colour: sheet.option(row, columns.colour) || (isContinued && above?.colour) || "",
      sku: sheet.code(row, columns.sizeSku) || sheet.code(row, columns.sku),
      price: (repeated ?? prices).price,
      earlierPrice: (repeated ?? prices).earlierPrice,
      cost: cost === null && isContinued && repeated ? repeated.cost : cost,
      stockAtExport: figures.stock(row, columns.stockAtExport),
      pictures: pictureList(sheet.text(row, columns.pictures)),
    };
    above = variant;
    const extras = options.map((option) => sheet.line(row, option));
    return readSizes(reader, row).map(({ size, stock }) => ({
      ...variant,
      size: [size, ...extras].filter(Boolean).join(" / "),
      stock,
    }));
  });
}

function varyingOptions(sheet: Sheet, rows: Row[]): Column[] {
  return optionColumns.flatMap(({ name, column: option }) => {
    const values = new Set(rows.map((row) => nameKey(sheet.line(row, option))).filter(Boolean));
    if (values.size > 0)
      sheet.findings.warn(rows[0]?.number ?? 0, otherOptionRule(name, values.size > 1));
    return values.size > 1 ? [option] : [];
  });
}

function readPrices(
  { sheet, figures }: PlainReader,
  row: Row,
): Pick<FileVariant, "price" | "earlierPrice"> {
  const price = figures.price(row, columns.price);
  const earlierPrice = figures.optionalPrice(row, columns.earlierPrice);
  const salePrice = figures.price(row, columns.salePrice);
  if (salePrice === undefined || salePrice === price) {
    return {
      price,
      earlierPrice: earlierPrice ?? (sheet.has(columns.salePrice) ? null : earlierPrice),
    };
  }
  return reduced(price, salePrice);
}

function readSizes({ sheet, figures, sizeColumns }: PlainReader, row: Row): SizeAndStock[] {
  const counted = sizeColumns
    .map(({ size, stock }) => ({ size, stock: figures.stock(row, stock) }))
    .filter(({ stock }) => stock !== undefined);
  if (counted.length > 0) return counted;

  const size = sheet.option(row, columns.size);
  const stock = figures.stock(row, columns.stock);
  if (sheet.text(row, columns.stockAtExport)) return [{ size, stock }];
  const sizes = toLatinDigits(size).split(/\s*[,;]\s*/);
  if (sizes.length === 1 || !sizes.every(isSize)) return [{ size: toLatinDigits(size), stock }];

  sheet.findings.warn(
    row.number,
    "Several sizes are in one cell: its stock is divided among them.",
  );
  return sizes.map((name, index) => ({
    size: name,
    stock: stock && Math.floor((stock + sizes.length - 1 - index) / sizes.length),
  }));
}
