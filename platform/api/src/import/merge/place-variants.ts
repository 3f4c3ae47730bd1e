import { nameKey, ONLY_COLOUR, ONLY_SIZE } from "@poshak/admin-contracts/product-draft";
import {
  type SizeRow,
  type StoredColour,
  type StoredProduct,
  storedSizes,
} from "../../catalog/products/stored-products";
import { type FileProduct, type FileVariant, groupBy } from "../formats/format";
import { isLive, matchRows, type ShopRow } from "./match-rows";
import type { Said } from "./memory";

/** `name` is the file's: empty where it gives none, undefined where its row covers several. */
export interface PlacedSize {
  name: string | undefined;
  stored: SizeRow | undefined;
  variant: FileVariant;
}

export interface PlacedColour {
  name: string | undefined;
  stored: StoredColour | undefined;
  sizes: PlacedSize[];
}

type SizeBySku = (variant: FileVariant) => SizeRow | undefined;

/**
 * Finds the shop's colour and size for each of the file's variants. A product's only row, if it names
 * no colour or no size, speaks for all of them, as in a list of names and prices.
 */
export function placeVariants(
  product: FileProduct,
  stored: StoredProduct | undefined,
  said: Said | undefined,
): PlacedColour[] {
  const sizeBySku = skuFinder(product, stored);
  const colours = stored?.colours ?? [];
  const placedBySku = product.isWhole ? undefined : placeBySku(product, colours, sizeBySku);
  if (placedBySku) return placedBySku;

  // Only a file that lists the whole product shows that a new name replaces an old one.
  const renamed: SizeBySku = (variant) =>
    product.isWhole || variant.stockAtExport !== undefined ? sizeBySku(variant) : undefined;
  const groups = [
    ...groupBy(product.variants, ({ colour }) => nameKey(colour || ONLY_COLOUR)).values(),
  ].map((variants) => ({ name: variants[0].colour, variants }));
  const matches = matchRows(groups, colours, said?.colours ?? [], {
    blankName: ONLY_COLOUR,
    bySku: ({ variants }) => colours.find(({ id }) => id === renamed(variants[0])?.colourId),
  });

  return groups.flatMap((group) => {
    const covered = groups.length === 1 && !group.name ? colours.filter(isLive) : [];
    const targets = reach(product, group.variants, matches.get(group), covered);
    return targets.map((colour) => {
      const sizes = placeSizes(product, group.variants, colour, said, renamed);
      if (targets.length === 1) return { name: group.name, stored: colour, sizes };
      const offered = sizes.filter((size) => size.stored && isLive(size.stored));
      return { name: undefined, stored: colour, sizes: offered };
    });
  });
}

function placeSizes(
  product: FileProduct,
  variants: FileVariant[],
  colour: StoredColour | undefined,
  said: Said | undefined,
  renamed: SizeBySku,
): PlacedSize[] {
  const sizes = colour?.sizes ?? [];
  const items = variants.map((variant) => ({ name: variant.size, variant }));
  const matches = matchRows(items, sizes, said?.sizes ?? [], {
    blankName: ONLY_SIZE,
    bySku: ({ variant }) => sizes.find((size) => size === renamed(variant)),
  });
  return items.flatMap((item) => {
    const covered = items.length === 1 && !item.name ? sizes.filter(isLive) : [];
    const targets = reach(product, variants, matches.get(item), covered);
    const name = targets.length === 1 ? item.name : undefined;
    return targets.map((stored) => ({ name, stored, variant: item.variant }));
  });
}

/** The rows that a name stands for, given those that it would cover as a blank. */
function reach<Row extends ShopRow>(
  { isWhole }: FileProduct,
  variants: FileVariant[],
  match: Row | undefined,
  covered: Row[],
): (Row | undefined)[] {
  if (covered.length === 0 || (isWhole && covered.length > 1)) return [match];
  const isPriceAlone =
    !isWhole && variants.every(({ size, stock }) => !size && stock === undefined);
  return match && !isPriceAlone && (isLive(match) || covered.length > 1) ? [match] : covered;
}

/** A list of SKUs and prices or counts, if every row is one of the shop's sizes. */
function placeBySku(
  { variants }: FileProduct,
  colours: StoredColour[],
  sizeBySku: SizeBySku,
): PlacedColour[] | undefined {
  if (variants.some(({ colour, size, isNumbered }) => colour || (size && !isNumbered))) return;
  const sizes = variants.map((variant) => ({
    name: undefined,
    stored: sizeBySku(variant),
    variant,
  }));
  if (sizes.some((size) => !size.stored)) return undefined;
  return [...groupBy(sizes, (size) => size.stored?.colourId)].map(([id, own]) => ({
    name: undefined,
    stored: colours.find((colour) => colour.id === id),
    sizes: own,
  }));
}

/** A SKU says which size is meant only if the file and the shop each have it once. */
function skuFinder(product: FileProduct, stored: StoredProduct | undefined): SizeBySku {
  const inShop = groupBy(storedSizes([stored]).filter(isLive), (size) => size.sku);
  const inFile = groupBy(product.variants, (variant) => variant.sku);
  return ({ sku }) => {
    const sizes = sku === stored?.sku ? undefined : inShop.get(sku);
    return sizes?.length === 1 && inFile.get(sku)?.length === 1 ? sizes[0] : undefined;
  };
}
