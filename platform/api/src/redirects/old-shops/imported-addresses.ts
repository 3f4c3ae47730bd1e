import { unescape as decode } from "node:querystring";
import { slugify } from "poshak/shared/contracts/product-path";
import { inChunks } from "../../kernel/in-chunks";
import type { Database, Tables } from "../../kernel/tables";
import { cutSlug, wordpressSlug } from "./wordpress-slug";

/** What a Shopify or WooCommerce file says of a product that its old addresses follow from. */
export interface OldProduct {
  importKey: string;
  name: string;
  /** WooCommerce's own export has none, but plugins add it. */
  slug?: string | undefined;
  /** The collections or categories that it was in, with `>` between levels. */
  groups?: string[] | undefined;
}

type ImportedAddress = Omit<Tables["importedAddresses"], "productId">;

const MOST_GROUPS = 20;
const MOST_LEVELS = 6;
const NO_ID = 1_000_000_000;
/** WordPress keeps a slug when its product is renamed, so a later name takes no one's address. */
const LATER_NAME = 2_000_000_000;
/** Short enough to be the same wherever WordPress cut a long slug to number it. */
const FAMILY_LENGTH = 150;

export function wooFamily(slug: string): string {
  return `/product/${cutSlug(slug, FAMILY_LENGTH).replace(/-[\d-]*$/, "")}`;
}

/** Nothing for a product from a plain sheet. */
export function productAddress({ importKey, name, slug }: OldProduct): ImportedAddress | undefined {
  const [, source, key = ""] = /^(shopify|woocommerce):(.+)/.exec(importKey) ?? [];
  if (source === "shopify") {
    // A file without handles has its titles for keys.
    const address = `/products/${/[\s/?#]/.test(key) ? slugify(key) : decode(key)}`;
    return { address, family: address, seniority: 0 };
  }
  const own = source && wordpressSlug(slug ? decode(slug) : name);
  if (!own) return undefined;
  const seniority = slug ? 0 : Number(/^id:(\d{1,9})$/.exec(key)?.[1] ?? NO_ID);
  return { address: `/product/${own}`, family: wooFamily(own), seniority };
}

function groupAddresses({ importKey, groups = [] }: OldProduct): ImportedAddress[] {
  return groups.slice(0, MOST_GROUPS).flatMap((group) => {
    const levels = group.split(">").slice(0, MOST_LEVELS);
    if (importKey.startsWith("shopify:")) {
      const address = `/collections/${slugify(levels.at(-1) ?? "")}`;
      return [{ address, family: address, seniority: 0 }];
    }
    const slugs = levels.map((level) => wordpressSlug(level.trim()));
    return slugs.map((slug, depth) => ({
      address: `/product-category/${slugs.slice(0, depth + 1).join("/")}`,
      family: `/product-category/${slug}`,
      seniority: 0,
    }));
  });
}

/** Only ever adds, since a link to what an earlier file said is still out there. */
export async function noteImportedAddresses(
  trx: Database,
  products: { productId: number; product: OldProduct }[],
): Promise<void> {
  const imported = products.filter(({ product }) => /^(shopify|woo)/.test(product.importKey));
  const earlier = await inChunks(
    imported.map(({ productId }) => productId),
    (ids) =>
      trx
        .selectFrom("importedAddresses")
        .select("productId")
        .where("productId", "in", ids)
        .where("address", "like", "/product/%")
        .execute(),
  );
  const named = new Set(earlier.map(({ productId }) => productId));
  const rows = imported.flatMap(({ productId, product }) => {
    const own = productAddress(product);
    if (own && own.seniority > 0 && named.has(productId)) own.seniority = LATER_NAME;
    return [own ?? [], groupAddresses(product)].flat().map((row) => ({ productId, ...row }));
  });
  await inChunks(rows, (chunk) =>
    trx
      .insertInto("importedAddresses")
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
