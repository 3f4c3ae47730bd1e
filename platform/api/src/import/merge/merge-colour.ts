import {
  type ColourDraft,
  nameKey,
  ONLY_COLOUR,
  ONLY_SIZE,
  type SizeDraft,
} from "@poshak/admin-contracts/product-draft";
import { toTaka } from "poshak/shared/contracts/money";
import type { SizeRow } from "../../catalog/products/stored-products";
import { quoted } from "../findings";
import type { FileProduct, FileVariant } from "../formats/format";
import { Comparison, type Outcome } from "./comparison";
import { isLive, optionKey, type ShopRow } from "./match-rows";
import type { Facts } from "./memory";
import { mergePictures, picturesOf } from "./merge-pictures";
import { mergeSize } from "./merge-size";
import type { PlacedColour, PlacedSize } from "./place-variants";
import type { MergeRules } from "./rules";
import { inSizeOrder } from "./size-order";

/** What holds for every colour of one product. */
export interface ProductMerge {
  product: FileProduct;
  outcome: Outcome;
  rules: MergeRules;
  /** What the source last said, by id. Undefined if it has never named this product. */
  before: { colours: Map<number, Facts>; sizes: Map<number, Facts> } | undefined;
  /** The colours that the shop offers and the file does not name. */
  otherColours: ShopRow[];
  isShared(variant: FileVariant): boolean;
  repeats(field: "price" | "cost", variant: FileVariant): boolean;
}

/** A colour or size of the file. It has no draft if it stays removed. */
export interface Merged<Placed, Draft> {
  placed: Placed;
  draft: Draft | undefined;
  facts: Facts;
}

export interface MergedColour extends Merged<PlacedColour, ColourDraft> {
  sizes: Merged<PlacedSize, SizeDraft>[];
}

export function mergeColour(placed: PlacedColour, merge: ProductMerge): MergedColour {
  const { product, outcome, rules } = merge;
  const { stored } = placed;
  const label = stored?.name ?? (placed.name || ONLY_COLOUR);
  const listed = new Set(placed.sizes.map((size) => size.stored));
  const others = stored?.sizes.filter((size) => isLive(size) && !listed.has(size)) ?? [];
  const sizes = placed.sizes.map((size) => mergeListedSize(size, label, others, merge));
  const unlisted = others.filter((size) => staysUnlisted(size, placed, merge)).map(asItIs);

  const drafts = [...sizes.flatMap(({ draft }) => draft ?? []), ...unlisted];
  if (drafts.length === 0) return { placed, draft: undefined, facts: {}, sizes };
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const offered = stored?.sizes.filter(isLive).flatMap(({ id }) => byId.get(id) ?? []) ?? [];
  const added = drafts.filter((draft) => !offered.includes(draft));
  const isExport = placed.sizes.every(({ variant }) => variant.stockAtExport !== undefined);

  const variants = placed.sizes.map((size) => size.variant);
  const place = { row: variants[0]?.row ?? product.row, variant: label };
  const before = stored?.archived ? undefined : merge.before?.colours.get(stored?.id ?? 0);
  const comparison = new Comparison(outcome, place, before);
  const name = mergeName("colour", placed, ONLY_COLOUR, merge.otherColours, comparison);
  const references = placed.name === undefined ? [] : picturesOf(product, variants);
  const draft = {
    id: stored?.id,
    name: name ?? label,
    pictures: mergePictures(references, stored?.pictures, comparison, rules),
    sizes: isExport ? [...offered, ...added] : inSizeOrder(offered, added),
  };
  return { placed, draft, facts: comparison.said, sizes };
}

function mergeListedSize(
  placed: PlacedSize,
  colour: string,
  others: SizeRow[],
  merge: ProductMerge,
): Merged<PlacedSize, SizeDraft> {
  const { stored, variant } = placed;
  const label = stored && isLive(stored) ? stored.name : placed.name || ONLY_SIZE;
  const before = merge.before?.sizes.get(stored?.id ?? 0);
  const place = { row: variant.row, variant: `${colour}, ${label}` };
  const comparison = new Comparison(merge.outcome, place, before);
  const name = mergeName("size", placed, ONLY_SIZE, others, comparison, before !== undefined);
  if (name === undefined) return { placed, draft: undefined, facts: {} };
  if (variant.isNumbered && placed.name) {
    comparison.warn(`Another SKU has this colour and size, so it is ${quoted(variant.size)}.`);
  }
  if (!stored && !merge.outcome.isNew && variant.stockAtExport !== undefined) {
    comparison.warn("The shop has no such colour and size now, so this exported row adds one.");
  }
  const size = {
    variant,
    stored,
    isShared: merge.isShared(variant),
    repeatsPrice: merge.repeats("price", variant),
    repeatsCost: merge.repeats("cost", variant),
  };
  const draft = { id: stored?.id, name, ...mergeSize(size, comparison, merge.rules) };
  return { placed, draft, facts: comparison.said };
}

/** A removal is a change of name, to none. So this is undefined for a row that stays removed. */
function mergeName(
  field: "colour" | "size",
  { name, stored }: { name: string | undefined; stored: ShopRow | undefined },
  blankName: string,
  others: ShopRow[],
  comparison: Comparison,
  wasListed = false,
): string | undefined {
  if (!stored || stored.archived) {
    const values = { file: name || blankName, shop: stored && null, key: optionKey };
    return comparison.take<string | null>(field, { ...values, isRepeat: wasListed }) ?? undefined;
  }
  const isTaken = others.some((other) => nameKey(other.name) === nameKey(name ?? ""));
  const file = isTaken ? undefined : name || undefined;
  return comparison.take(field, { file, shop: stored.name, key: optionKey }) ?? stored.name;
}

/** A file that lists whole products removes what it has dropped, but not what staff have added. */
function staysUnlisted(size: SizeRow, colour: PlacedColour, merge: ProductMerge): boolean {
  const { product, before } = merge;
  if (!product.isWhole) return true;
  const place = { row: product.row, variant: `${colour.stored?.name}, ${size.name}` };
  const comparison = new Comparison(merge.outcome, place);
  const isRepeat = before !== undefined && !before.sizes.has(size.id);
  if (comparison.take("size", { file: null, shop: size.name, isRepeat }) === undefined) return true;
  comparison.take("stock", { file: 0, shop: size.stock });
  const name = colour.sizes.length > 0 ? size.name : (colour.stored?.name ?? "");
  comparison.warn(`${quoted(name)} is no longer in the file, so it is archived.`);
  return false;
}

function asItIs({ id, name, price }: SizeRow): SizeDraft {
  return { id, name, price: toTaka(price) };
}
