import { wearersSex } from "../catalog/products/adults";
import { childsSex, monthsOfSize, namesChildren } from "../catalog/products/children";
import type { StoredProduct } from "../catalog/products/stored-products";

type Product = Pick<StoredProduct, "menu" | "category" | "name">;

/** Google's groups, each with the month at which it ends. */
const AGE_GROUPS = [
  ["newborn", 3],
  ["infant", 12],
  ["toddler", 59],
  ["kids", 13 * 12],
] as const;

const wordsOf = ({ menu, category, name }: Product): string => `${menu}, ${category}, ${name}`;

/** A children's category counts even under a menu for adults. A name does not. */
function isForChildren(product: Product): boolean {
  return namesChildren(product.category) || namesChildren(wordsOf(product));
}

export function ageGroupOf(product: Product, size: string): string {
  if (!isForChildren(product)) return "adult";
  const months = monthsOfSize(size);
  if (months === undefined) return "kids";
  return AGE_GROUPS.find(([, last]) => months <= last)?.[0] ?? "adult";
}

export function genderOf(product: Product): string {
  const childs = isForChildren(product) ? childsSex(wordsOf(product)) : undefined;
  return childs ?? wearersSex(product.menu.normalize("NFC")) ?? "unisex";
}
