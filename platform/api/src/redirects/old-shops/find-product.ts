import type { Database } from "../../kernel/tables";
import { wooFamily } from "./imported-addresses";
import { cutSlug, LONGEST_SLUG, numberedSlug } from "./wordpress-slug";

interface Claim {
  productId: number;
  slug: string;
}

/** The id of the product that had a Shopify handle, whether or not it is on sale. */
export async function findByHandle(db: Database, handle: string): Promise<number | undefined> {
  const [claim] = await readClaims(db, `/products/${handle}`);
  return claim?.productId;
}

/** Namesakes are numbered as WordPress numbers them, and a draft among them keeps its number. */
export async function findBySlug(db: Database, slug: string): Promise<number | undefined> {
  const claims = await readClaims(db, wooFamily(slug));
  const owners = new Map<string, number>();
  const lastNumbers = new Map<string, number>();
  for (const claim of claims) {
    let [own, number] = [claim.slug, lastNumbers.get(claim.slug) ?? 1];
    while (owners.has(own)) own = numberedSlug(claim.slug, ++number);
    lastNumbers.set(claim.slug, number);
    owners.set(own, claim.productId);
  }
  return owners.get(slug) ?? cutElsewhere(slug, claims);
}

/** Letters such as য় have two encodings, which move the place where a long slug is cut. */
function cutElsewhere(slug: string, claims: Claim[]): number | undefined {
  const [only, another] = claims;
  if (!only || another || /-\d+$/.test(slug)) return undefined;
  const wasCut = cutSlug(slug, LONGEST_SLUG) !== slug && slug.startsWith(only.slug);
  return wasCut ? only.productId : undefined;
}

async function readClaims(db: Database, family: string): Promise<Claim[]> {
  const rows = await db
    .selectFrom("importedAddresses")
    .select(["productId", "address"])
    .where("family", "=", family)
    .orderBy("seniority")
    .orderBy("productId")
    .execute();
  return rows.map(({ productId, address }) => ({ productId, slug: address.replace(/.*\//, "") }));
}
