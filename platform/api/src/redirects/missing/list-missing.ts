import type { MissingPage } from "@poshak/admin-contracts/redirects";
import { productPath } from "poshak/shared/contracts/product-path";
import type { Shelves } from "../../catalog/browsing/shelves";
import type { ApiContext } from "../../kernel/context";
import { hrefOf, parseAddress, pathOf } from "../address";
import type { Destinations } from "../destinations";

const SHOWN = 20;
const MOST_TRIED = 60;

/** The most visited first. An address that now leads somewhere is forgotten. */
export async function listMissing(
  { db, pageKind }: ApiContext,
  shelves: Shelves,
  destinations: Destinations,
): Promise<MissingPage[]> {
  const rows = await db
    .selectFrom("missingPages")
    .selectAll()
    .orderBy("visits", "desc")
    .orderBy("lastAt", "desc")
    .orderBy("id")
    .limit(MOST_TRIED)
    .execute();
  await shelves.catalog.refresh();
  const items: MissingPage[] = [];
  for (const row of rows) {
    const url = hrefOf(parseAddress(row.path));
    if ((await destinations.find(url)) || (await pageKind(url)) !== "missing") {
      await db.deleteFrom("missingPages").where("id", "=", row.id).execute();
    } else if (items.push({ ...row, suggestion: await suggest(shelves, row.path) }) === SHOWN) {
      break;
    }
  }
  return items;
}

/** Searches for the words of the address. In one of the shop's own, they stand before the SKU. */
async function suggest({ search }: Shelves, path: string): Promise<MissingPage["suggestion"]> {
  const { segments } = parseAddress(path);
  if (/^(pages|blogs?|policies|collections|product-(category|tag))$/.test(segments[0] ?? ""))
    return;
  const longest = segments.toReversed().toSorted((a, b) => b.length - a.length)[0];
  const slug = /^(products?|shop)$/.test(segments[0] ?? "") ? segments.at(-1) : longest;
  const words = (slug ?? "").replace(/\.html?$/, "").replace(/[-_]/g, " ");
  const [product] = (await search.find(words)).products;
  if (!product) return;
  return { name: product.name, path: pathOf(parseAddress(productPath(product.name, product.sku))) };
}
