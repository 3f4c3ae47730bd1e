/** First segments that other routes own, or are likely to, and that a product must not take. */
export const RESERVED_SEGMENTS: ReadonlySet<string> = new Set([
  "admin",
  "api",
  "bn",
  "demo",
  "en",
  "feeds",
  "home",
  "newsletter",
  "order-success",
  "pages",
  "payment",
  "photos",
  "releases",
  "review",
  "reviews",
  "sitemaps",
]);
const MAX_SLUG_LETTERS = 60;

/**
 * Routers and proxies decode, merge or drop these whatever their percent-encoding, and chat apps
 * cut a final dot off a link. So they are written as `~` and two hex digits, which all pass on.
 */
const FRAGILE_IN_SKU = /[~/\\%?#; \p{Cc}]|\.$/gu;

/** Lower-case words joined by hyphens. Letters and marks of every script are kept. */
export function slugify(name: string): string {
  const words = name
    .toLowerCase()
    .normalize("NFC")
    .replace(/['’\u200c\u200d]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const letters = [...(words ?? []).join("-")].slice(0, MAX_SLUG_LETTERS);
  return letters.join("").replace(/-$/, "");
}

/** A product's address, percent-encoded and without a language prefix. Give the main name. */
export function productPath(name: string, sku: string): string {
  const slug = slugify(name) || "product";
  const segment = RESERVED_SEGMENTS.has(slug) ? `${slug}-item` : slug;
  const escapedSku = sku.replace(FRAGILE_IN_SKU, escapeCharacter);
  return `/${encodeURIComponent(segment)}/${encodeURIComponent(escapedSku)}`;
}

/** The SKU that a product path's second segment names, once a router has percent-decoded it. */
export function skuFromSegment(segment: string): string {
  return segment.replace(/~([0-9A-F]{2})/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

export function sectionPath(name: string, id: number): string {
  return `/home/${encodeURIComponent(slugify(name) || "section")}/${id}`;
}

function escapeCharacter(character: string): string {
  return `~${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}
