import { toTaka } from "poshak/shared/contracts/money";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import {
  type ColourDraft,
  nameKey,
  ONLY_COLOUR,
  ONLY_SIZE,
  type SizeDraft,
} from "poshak/shared/contracts/product-draft";
import type { SizeRow, StoredColour, StoredProduct } from "../products/stored-products";
import { type Findings, quoted } from "./findings";
import { type FileProduct, type FileVariant, groupBy } from "./formats/format";

export interface DraftRules {
  defaultStock: number;
  /** The address for each picture that the file names and that can be had. */
  pictureUrls: ReadonlyMap<string, string>;
  findings: Findings;
}

export interface DraftedColours {
  colours: ColourDraft[];
  /** The stock that the file's variants will have. */
  stock: number;
  lacksPrice: boolean;
}

const keyOf = (name: string): string => toLatinDigits(nameKey(name));
const isLive = (row: { archived: number }): boolean => !row.archived;

function named<Row extends { name: string }>(
  rows: Row[] | undefined,
  name: string,
): Row | undefined {
  const exact = rows?.find((row) => row.name === name);
  return exact ?? rows?.find((row) => keyOf(row.name) === keyOf(name));
}

/** The file's variants laid over what the shop has of this product. */
export function draftColours(
  product: FileProduct,
  stored: StoredProduct | undefined,
  rules: DraftRules,
): DraftedColours {
  const live = stored?.colours.filter(isLive) ?? [];
  const unnamed = (live.length === 1 && live[0]?.name) || ONLY_COLOUR;
  const groups = groupBy(product.variants, (variant) => nameKey(variant.colour || unnamed));
  const totals = { stock: 0, lacksPrice: false };

  const colours = [...groups.values()].map((variants) => {
    const name = variants[0].colour || unnamed;
    const before = named(stored?.colours, name);
    const sizes = variants.map((variant) => {
      const old = named(before?.sizes, variant.size || ONLY_SIZE);
      const size = draftSize(variant, old, rules);
      totals.stock += size.stock ?? old?.stock ?? 0;
      totals.lacksPrice ||= variant.price === undefined && !old?.price;
      return size;
    });
    return {
      name: before?.name ?? name,
      pictures: picturesOf(product, variants, rules),
      sizes: withRest(product, sizes, keptSizes(before), rules.findings),
    };
  });
  const kept = live.map((colour) => ({ name: colour.name, sizes: keptSizes(colour) }));
  return { ...totals, colours: withRest<ColourDraft>(product, colours, kept, rules.findings) };
}

function keptSizes(colour: StoredColour | undefined): SizeDraft[] {
  return (
    colour?.sizes.filter(isLive).map(({ name, price }) => ({ name, price: toTaka(price) })) ?? []
  );
}

/** Adds what only the shop has, in the shop's order, unless the file lists the whole product. */
function withRest<Draft extends { name: string }>(
  product: FileProduct,
  drafted: Draft[],
  stored: Draft[],
  findings: Findings,
): Draft[] {
  const byName = new Map(drafted.map((draft) => [draft.name, draft]));
  const missing = stored.filter(({ name }) => !byName.has(name));
  if (missing.length > 0 && !product.isWhole) {
    return [...new Set([...stored.map((draft) => byName.get(draft.name) ?? draft), ...drafted])];
  }
  for (const { name } of missing) {
    findings.warn(product.row, `${quoted(name)} is no longer in the file, so it is archived.`);
  }
  return drafted;
}

function draftSize(variant: FileVariant, old: SizeRow | undefined, rules: DraftRules): SizeDraft {
  if (variant.price === 0) {
    rules.findings.warn(variant.row, "The price is 0, so shoppers pay only for delivery.");
  } else if (variant.price === undefined) {
    const rule = old?.price ? "the shop's is kept" : "the product is a draft until it has one";
    rules.findings.warn(variant.row, `There is no price: ${rule}.`);
  }
  return {
    name: old?.name ?? (variant.size || ONLY_SIZE),
    sku: variant.sku || undefined,
    price: variant.price ?? toTaka(old?.price ?? 0),
    earlierPrice: variant.price === undefined ? undefined : variant.earlierPrice,
    stock: stockOf(variant, old, rules),
  };
}

function stockOf(
  { row, stock, stockAtExport }: FileVariant,
  old: SizeRow | undefined,
  { defaultStock, findings }: DraftRules,
): number | undefined {
  if (stock === undefined) {
    const rule = old ? "the shop's count is kept" : `the default of ${defaultStock} is used`;
    findings.warn(row, `There is no stock figure: ${rule}.`);
    return old ? undefined : defaultStock;
  }
  if (!old) return stock;
  // An untouched figure in an export must not bring back what was sold since.
  const isUntouched = stock === stockAtExport;
  if (stock !== old.stock) {
    const message = isUntouched
      ? "Stock has moved since this export and the figure was not edited: the shop's count is kept."
      : "The file's stock figure replaces a different count in the shop.";
    findings.warn(row, message);
  }
  return isUntouched ? undefined : stock;
}

/** A colour's own pictures, then those of the gallery that are no other colour's. */
function picturesOf(
  product: FileProduct,
  variants: FileVariant[],
  { pictureUrls }: DraftRules,
): string[] | undefined {
  const claimed = new Set(product.variants.flatMap((variant) => variant.pictures));
  const own = variants.flatMap((variant) => variant.pictures);
  const pictures = [...own, ...product.gallery.filter((picture) => !claimed.has(picture))];
  const urls = (pictures.length > 0 ? pictures : product.gallery).flatMap(
    (picture) => pictureUrls.get(picture) ?? [],
  );
  return urls.length > 0 ? [...new Set(urls)] : undefined;
}
