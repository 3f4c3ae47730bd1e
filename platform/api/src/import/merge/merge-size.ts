import type { SizeDraft } from "@poshak/admin-contracts/product-draft";
import { toTaka } from "poshak/shared/contracts/money";
import type { SizeRow } from "../../catalog/products/stored-products";
import { isShortened } from "../file/damaged-cells";
import type { FileVariant } from "../formats/format";
import type { Comparison } from "./comparison";
import type { MergeRules } from "./rules";

export interface SizeToMerge {
  variant: FileVariant;
  stored: SizeRow | undefined;
  /** The row covers other sizes too, so only its prices can be used. */
  isShared: boolean;
  /** The row's price is what it was last time, when it may have covered fewer sizes. */
  repeatsPrice: boolean;
  repeatsCost: boolean;
}

/** A size's price, cost, SKU and stock. Whatever is undefined stays as it is. */
export function mergeSize(
  { variant, stored, isShared, repeatsPrice, repeatsCost }: SizeToMerge,
  comparison: Comparison,
  rules: MergeRules,
): Omit<SizeDraft, "id" | "name"> {
  const shopPrice = stored && toTaka(stored.price);
  if (variant.price === 0) {
    comparison.warn("The price is 0, so shoppers pay only for delivery.");
  } else if (variant.price === undefined) {
    const rule = shopPrice ? "the shop's is kept" : "the product is a draft until it has one";
    comparison.warn(`There is no price: ${rule}.`);
  }
  const price = comparison.take("price", {
    file: variant.price,
    shop: shopPrice,
    isRepeat: repeatsPrice && !("price" in comparison.before),
  });
  const earlierPrice = comparison.take("earlierPrice", {
    file:
      variant.price === undefined
        ? undefined
        : variant.earlierPrice === 0
          ? null
          : variant.earlierPrice,
    shop: stored && (stored.earlierPrice === null ? null : toTaka(stored.earlierPrice)),
    isRepeat: repeatsPrice && !("price" in comparison.before),
  });
  const cost = mergeCost(variant, stored, repeatsCost, comparison);
  const prices = { price: price ?? shopPrice ?? toTaka(0), earlierPrice, cost };
  if (!isShared) {
    const sku = mergeSku(variant.sku, stored?.sku, comparison);
    return { ...prices, sku, stock: mergeStock(variant, stored, comparison, rules) };
  }
  if (variant.stock !== undefined) {
    comparison.warn(
      "This row does not say which colour and size it counts: its stock is not used.",
    );
  }
  return prices;
}

/** A blank cell keeps the shop's cost, and leaves a new size with none. */
function mergeCost(
  { cost }: FileVariant,
  stored: SizeRow | undefined,
  repeatsCost: boolean,
  comparison: Comparison,
): SizeDraft["cost"] {
  if (cost === null) return stored ? undefined : null;
  const shop = stored?.cost && toTaka(stored.cost);
  const isRepeat = repeatsCost && shop !== null && !("cost" in comparison.before);
  return comparison.take("cost", { file: cost, shop, isRepeat });
}

export function mergeSku(
  file: string | undefined,
  shop: string | null | undefined,
  comparison: Comparison,
): string | undefined {
  if (file && shop && isShortened(file, shop)) {
    comparison.warn("A spreadsheet has dropped zeros from this SKU, so the shop's is kept.");
    return undefined;
  }
  return comparison.take<string | null>("sku", { file: file || undefined, shop }) ?? undefined;
}

function mergeStock(
  { stock, stockAtExport }: FileVariant,
  stored: SizeRow | undefined,
  comparison: Comparison,
  { defaultStock, movedSinceCheck }: MergeRules,
): number | undefined {
  if (stock === undefined) {
    const rule = stored ? "the shop's count is kept" : `the default of ${defaultStock} is used`;
    comparison.warn(`There is no stock figure: ${rule}.`);
    return stored ? undefined : comparison.take("stock", { file: defaultStock, shop: undefined });
  }
  if (!stored || stored.archived) return comparison.take("stock", { file: stock, shop: undefined });

  // The pieces were counted before the file was checked, so what has sold since stays sold.
  const count = Math.max(stock + (movedSinceCheck.get(stored.id) ?? 0), 0);
  const isRepeat = stock === stockAtExport;
  const taken = comparison.take("stock", {
    file: count,
    said: stock,
    shop: stored.stock,
    isRepeat,
  });
  if (taken !== undefined) {
    comparison.warn("The file's stock figure replaces a different count in the shop.");
  } else if (count !== stored.stock) {
    const since = isRepeat ? "this export" : "the last import";
    comparison.warn(
      `Stock has moved since ${since} and the figure was not edited: the shop's count is kept.`,
    );
  }
  return taken;
}
