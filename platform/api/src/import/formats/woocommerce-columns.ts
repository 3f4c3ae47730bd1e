import type { Figures } from "../file/figures";
import { type Column, column, headerKey, type Row, type Sheet } from "../file/sheet";

export const wooColumns = {
  id: column("ID"),
  type: column("Type"),
  sku: column("SKU"),
  name: column("Name"),
  slug: column("Slug"),
  published: column("Published"),
  visibility: column("Visibility in catalog", "Visibility in catalogue"),
  summary: column("Short description"),
  description: column("Description"),
  inStock: column("In stock?"),
  stock: column("Stock", "Quantity", "Qty"),
  price: column("Regular price"),
  salePrice: column("Sale price"),
  saleStarts: column("Date sale price starts"),
  saleEnds: column("Date sale price ends"),
  categories: column("Categories"),
  tags: column("Tags"),
  pictures: column("Images"),
  parent: column("Parent"),
};

/** WooCommerce's own, and then those of two common plugins. */
export const wooCostColumn = column(
  "Cost of goods",
  "Meta: _wc_cog_cost",
  "Meta: _alg_wc_cog_cost",
);

/** Each attribute that a row names, with its values. None means any. */
export type Attributes = Map<string, { name: string; values: string[] }>;

export interface WooReader {
  sheet: Sheet;
  figures: Figures;
  costColumn: Column;
  now: number;
  attributesOf(row: Row): Attributes;
}

export function attributeReader(sheet: Sheet): (row: Row) => Attributes {
  const pairs = sheet.header.cells
    .flatMap((header) => /^attribute(\d+)name$/.exec(headerKey(header))?.[1] ?? [])
    .map((number) => ({
      name: column(`Attribute ${number} name`),
      values: column(`Attribute ${number} value(s)`, `Attribute ${number} value`),
    }));
  return (row) =>
    new Map(
      pairs
        .map((pair) => ({
          name: sheet.line(row, pair.name),
          values: wooList(sheet.option(row, pair.values)),
        }))
        .filter(({ name }) => name)
        .map((attribute) => [headerKey(attribute.name.replace(/^pa_/, "")), attribute]),
    );
}

/** Comma-separated, with `\,` for a comma. Files written by hand often use a bar. */
export function wooList(cell: string): string[] {
  return cell
    .split(/(?<!\\),|\|/)
    .map((item) => item.replaceAll("\\,", ",").replaceAll("&amp;", "&").trim())
    .filter(Boolean);
}
