import { RESERVED_SEGMENTS, slugify } from "poshak/shared/contracts/product-path";

/** The server's own addresses and the bundled pages', for a shop that has yet to run. */
export const RESERVED_SLUGS: ReadonlySet<string> = new Set([
  ...RESERVED_SEGMENTS,
  "about-us",
  "advert-choices",
  "cart",
  "checkout",
  "contact-us",
  "healthz",
  "help",
  "metrics",
  "order-tracking",
  "pages",
  "privacy-policy",
  "return-refund",
  "search",
  "terms-and-conditions",
  "videos",
  "wishlist",
]);

/** The name as a slug, with a number after it if that one is reserved or `taken`. */
export function freeSlug(name: string, taken: ReadonlySet<string>): string {
  const base = slugify(name) || "menu";
  let slug = base;
  for (let count = 2; RESERVED_SLUGS.has(slug) || taken.has(slug); count++) {
    slug = `${base}-${count}`;
  }
  return slug;
}
