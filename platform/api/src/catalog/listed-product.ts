import type { Poisha } from "poshak/shared/contracts/money";
import { nameKey } from "poshak/shared/contracts/product-draft";
import type { SizeRow, StoredColour, StoredProduct } from "../products/stored-products";

/** A colour's or a size's name. Names that differ only in case share one object. */
export interface Label {
  key: string;
  name: string;
}

export interface ListedColour {
  label: Label;
  /** As this product spells it. */
  name: string;
  pictures: string[];
  sizesInStock: Label[];
}

/** What lists need of a product. One is kept in memory for each, so it stays small. */
export interface ListedProduct {
  id: number;
  sku: string;
  name: string;
  nameBn: string | null;
  categoryId: number;
  tag: string | null;
  /** Of its cheapest size, before any sale. */
  price: Poisha;
  earlierPrice: Poisha | null;
  stock: number;
  ratingSum: number;
  ratingCount: number;
  createdAt: number;
  revision: number;
  colours: ListedColour[];
}

/** The colours and sizes that shoppers may see. None for a draft or an archived product. */
export function offeredColours(product: StoredProduct): StoredColour[] {
  if (product.status !== "active") return [];
  return product.colours
    .map((colour) => ({ ...colour, sizes: colour.sizes.filter((size) => !size.archived) }))
    .filter((colour) => !colour.archived && colour.sizes.length > 0);
}

export function cheapestSize(colours: StoredColour[]): SizeRow {
  return colours
    .flatMap((colour) => colour.sizes)
    .reduce((cheapest, size) => (size.price < cheapest.price ? size : cheapest));
}

export function toListedProduct(
  product: StoredProduct,
  labels: Map<string, Label>,
): ListedProduct | undefined {
  const colours = offeredColours(product);
  if (colours.length === 0) return undefined;
  const { price, earlierPrice } = cheapestSize(colours);
  const label = ({ name }: { name: string }): Label => {
    const key = nameKey(name);
    const known = labels.get(key) ?? { key, name };
    labels.set(key, known);
    return known;
  };
  return {
    id: product.id,
    sku: product.sku,
    name: product.name,
    nameBn: product.nameBn,
    categoryId: product.categoryId,
    tag: product.tag,
    price,
    earlierPrice,
    stock: colours.flatMap((colour) => colour.sizes).reduce((sum, size) => sum + size.stock, 0),
    ratingSum: product.ratingSum,
    ratingCount: product.ratingCount,
    createdAt: product.createdAt,
    revision: product.revision,
    colours: colours.map((colour) => ({
      label: label(colour),
      name: colour.name,
      pictures: colour.pictures.slice(),
      sizesInStock: colour.sizes.filter((size) => size.stock > 0).map(label),
    })),
  };
}

export function averageRating(product: { ratingSum: number; ratingCount: number }): number | null {
  if (product.ratingCount === 0) return null;
  return Math.round((product.ratingSum / product.ratingCount) * 10) / 10;
}
