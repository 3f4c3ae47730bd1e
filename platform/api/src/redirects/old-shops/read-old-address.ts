/** What an address meant in a Shopify or WooCommerce shop. */
export type OldAddress =
  | { kind: "handle" | "slug"; name: string }
  | { kind: "collection"; name: string }
  | { kind: "category"; levels: string[] }
  | { kind: "goods" }
  | { kind: "page"; path: string };

/** The names that both systems and their themes give to the pages that every shop has. */
const PAGES: Record<string, string[]> = {
  "/about-us": ["about", "about-us", "our-story"],
  "/contact-us": ["contact", "contact-us", "contact-information"],
  "/help": ["faq", "faqs", "help", "shipping", "shipping-policy", "delivery-policy"],
  "/privacy-policy": ["privacy", "privacy-policy"],
  "/terms-and-conditions": [
    "terms",
    "terms-of-service",
    "terms-conditions",
    "terms-and-conditions",
    "legal-notice",
  ],
  "/return-refund": [
    "returns",
    "refund-policy",
    "return-policy",
    "refund_returns",
    "refund-and-returns-policy",
    "return-refund-policy",
    "exchange-policy",
  ],
  "/order-tracking": ["track-order", "track-your-order", "order-tracking", "my-account", "account"],
  "/cart": ["basket"],
  "/wishlist": ["wishlist"],
};
const PAGE_BY_NAME = new Map(
  Object.entries(PAGES).flatMap(([path, names]) => names.map((name) => [name, path])),
);
const GOODS = new Set(["collections", "collections/all", "products", "product", "shop", "store"]);

/** `segments` are in lower case. */
export function readOldAddress(segments: string[]): OldAddress | undefined {
  const path = segments
    .join("/")
    // Shopify's markets, and WordPress's later pages of a list.
    .replace(/^[a-z]{2}(-[a-z]{2})?\/(?=(products|collections|pages|policies)\b)/, "")
    .replace(/\/page\/\d+$/, "");
  if (GOODS.has(path)) return { kind: "goods" };
  if (path === "collections/frontpage") return { kind: "page", path: "/" };

  const handle = /^(?:collections\/[^/]+\/)?products\/([^/]+)$/.exec(path)?.[1];
  if (handle) return { kind: "handle", name: handle };
  const [base, ...rest] = path.split("/");
  const [first, last] = [rest[0], rest.at(-1)];
  if (base === "collections" && first && rest.length <= 2) {
    return first === "all" ? { kind: "goods" } : { kind: "collection", name: first };
  }
  if (base === "product-category" && last) return { kind: "category", levels: rest };
  // WooCommerce also offers the shop's base, with or without the category.
  if ((base === "product" || base === "shop") && last) return { kind: "slug", name: last };

  const page = PAGE_BY_NAME.get(path.replace(/^(pages|policies)\/|(?<=^account)\/login$/, ""));
  return page && page !== `/${path}` ? { kind: "page", path: page } : undefined;
}

/** The parameters by which the old shop chose a variant, or sorted and filtered a list. */
export const OLD_SHOPS_PARAMETER: RegExp =
  /^(variant|page|paged|sort_by|orderby|add-to-cart|(min|max)_price)$|^(filter[._]|attribute_|pr_|_(pos|sid|ss|psq|fid|v)$)/;
