import type { ImportReport } from "@poshak/admin-contracts/import";
import type { ProductDraft } from "@poshak/admin-contracts/product-draft";
import type { ProductDetails } from "poshak/internal/contracts/product-details";
import type { Taka } from "poshak/shared/contracts/money";
import type { OldProduct } from "../../redirects/old-shops/imported-addresses";
import type { Column, Sheet } from "../file/sheet";

/** One thing with its own stock count. What the file does not say is undefined or empty. */
export interface FileVariant {
  row: number;
  colour: string;
  size: string;
  /** Whether the size was given a number, to tell it from an earlier row's. */
  isNumbered?: boolean;
  sku: string;
  /** In taka. */
  price: Taka | undefined;
  earlierPrice: Taka | null | undefined;
  /** Null for a blank cell. Undefined if the file has no such column, or it may not be read. */
  cost?: Taka | null | undefined;
  stock: number | undefined;
  /** What the stock was when the shop exported this row. */
  stockAtExport?: number | undefined;
  /** File names or addresses of pictures that show this variant's colour. */
  pictures: string[];
}

export interface FileProduct extends Partial<ProductDetails<string>>, OldProduct {
  row: number;
  /** What the file is, such as `shopify`. An import is compared with the last from its source. */
  source: string;
  /** From the shop's own export: names the state that the product was in. */
  exportId?: string | undefined;
  /** The same whenever this product is imported. */
  importKey: string;
  name: string;
  sku?: string | undefined;
  description?: string | undefined;
  menu?: string | undefined;
  /** The menu that the file's words suggest, if it names none. */
  likelyMenu?: string | undefined;
  category?: string | undefined;
  status?: ProductDraft["status"];
  sections?: string | undefined;
  measurements?: string | undefined;
  categoryMeasurements?: string | undefined;
  /** Pictures that belong to no one colour. */
  gallery: string[];
  variants: FileVariant[];
  /** Whether these are all its variants, so that any others in the shop are archived. */
  isWhole: boolean;
}

export interface Format {
  name: ImportReport["format"];
  priceColumn: Column;
  skuColumn: Column;
  /** It is not among `columns`, and reaches `read` only for an owner. */
  costColumn: Column;
  /** What it reads, if only for some rows. */
  columns: Column[];
  recognises(header: Sheet): boolean;
  read(sheet: Sheet, now: number, costColumn: Column): FileProduct[];
}

/** Groups items by key, in order of first appearance. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A sale price counts if it is above zero and below the regular one. */
export function reduced(
  price: Taka | undefined,
  salePrice: Taka,
): Pick<FileVariant, "price" | "earlierPrice"> {
  if (price === undefined) return { price: salePrice, earlierPrice: null };
  const applies = salePrice > 0 && salePrice < price;
  return applies ? { price: salePrice, earlierPrice: price } : { price, earlierPrice: null };
}
