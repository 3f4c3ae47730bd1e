import { slugify } from "poshak/shared/contracts/product-path";

/** The same for "Men's T-Shirts" and `men-tshirt`. */
export function looseName(name: string): string {
  const words = slugify(name).split("-");
  return words
    .filter((word) => word !== "and" && word !== "for")
    .map((word) => word.replace(/(?<=..)[es]+$/, ""))
    .join("");
}
