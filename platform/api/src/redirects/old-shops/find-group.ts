import type { Database } from "../../kernel/tables";
import type { Places } from "../places";

/** Shopify's export names no collection, but most are named after a type of product. */
export async function findCollection(
  db: Database,
  places: Places,
  handle: string,
): Promise<string | undefined> {
  const members = await readMembers(db, `/collections/${handle}`);
  return places.holding(members.map(({ productId }) => productId)) ?? places.named(handle);
}

/** WordPress goes by the last level. A second Shirts, under Women, has the slug `shirts-women`. */
export async function findCategory(
  db: Database,
  places: Places,
  levels: string[],
): Promise<string | undefined> {
  const plain = levels.map((slug, depth) => withoutParent(slug, levels[depth - 1]));
  for (const tried of [levels, plain]) {
    const family = await readMembers(db, `/product-category/${tried.at(-1)}`);
    const own = family.filter(({ address }) => address === `/product-category/${tried.join("/")}`);
    const place = places.holding((own.length > 0 ? own : family).map(({ productId }) => productId));
    if (place) return place;
  }
  return places.named(plain.slice(-2).join(" ")) ?? places.named(plain.at(-1) ?? "");
}

function withoutParent(slug: string, parent: string | undefined): string {
  return parent && slug.endsWith(`-${parent}`) ? slug.slice(0, -parent.length - 1) : slug;
}

function readMembers(
  db: Database,
  family: string,
): Promise<{ productId: number; address: string }[]> {
  return db
    .selectFrom("importedAddresses")
    .select(["productId", "address"])
    .where("family", "=", family)
    .orderBy("productId")
    .execute();
}
