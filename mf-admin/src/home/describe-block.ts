import type { Block, BlockOf, ProductSource } from "@poshak/admin-contracts/home";
import type { HomeSources } from "@poshak/admin-contracts/home-sources";
import { type OwnerText, textIn } from "@poshak/admin-contracts/owner-text";
import { formatDateTime } from "poshak/shared/text/date";
import { whyNotNow } from "../storefront/timing";
import { KINDS } from "./kinds";

const isBlank = (...texts: OwnerText[]): boolean =>
  texts.every((text) => !textIn(text, "en").trim());

/** "Products: Eid frocks". */
export function nameBlock(block: Block, sources: HomeSources): string {
  if (block.kind === "filler") return `Block by ${block.part}`;
  const source = block.kind === "products" ? nameSource(block.source, sources) : undefined;
  const detail = textIn(block.title, "en").trim() || source;
  return [KINDS[block.kind].name, detail].filter(Boolean).join(": ");
}

function nameSource(source: ProductSource, sources: HomeSources): string | undefined {
  if (source.kind === "newest") return "Newest";
  return sources[source.kind].find(({ id }) => id === source.id)?.name;
}

/** Why shoppers would not see this block now, if they would not. */
export function whyAbsent(block: Block, sources: HomeSources, now: number): string | undefined {
  return whyNotNow(block, now) ?? whyEmpty(block, sources, now);
}

function whyEmpty(block: Block, sources: HomeSources, now: number): string | undefined {
  switch (block.kind) {
    case "products":
      return whyNoProducts(block.source, sources, now);
    case "categories":
      return whyNoTiles(block, sources);
    case "story":
      return !block.picture && isBlank(block.title, block.text)
        ? "Has no picture or words"
        : undefined;
    case "promises": {
      const own = block.own.flatMap(({ title, text }) => [title, text]);
      const isMade = block.standard.some((promise) => sources.promises.includes(promise));
      return !isMade && isBlank(...own) ? "Has no promise that the shop makes" : undefined;
    }
    case "reviews":
      return sources.hasReviews ? undefined : "No review has words and four stars yet";
    case "filler":
      return sources.fillers.includes(block.part) ? undefined : "Its team has withdrawn it";
    default:
      return undefined;
  }
}

function whyNoProducts(
  source: ProductSource,
  sources: HomeSources,
  now: number,
): string | undefined {
  if (source.kind === "newest") return sources.hasProducts ? undefined : "No product is on sale";
  const found = sources[source.kind].find(({ id }) => id === source.id);
  if (!found) return `Its ${source.kind} has been deleted`;
  const sale = sources.sale.find((one) => one === found);
  if (sale && sale.endsAt <= now) return "Its sale has ended";
  if (sale && sale.startsAt > now) return `Its sale starts ${formatDateTime(sale.startsAt, "en")}`;
  return found.hasProducts ? undefined : `Its ${source.kind} has no product on sale`;
}

function whyNoTiles({ tiles }: BlockOf<"categories">, sources: HomeSources): string | undefined {
  const filled = sources.category.filter(({ hasProducts }) => hasProducts);
  if (tiles.length === 0)
    return filled.length > 1 ? undefined : "Needs two categories with products";
  const hasOne = tiles.some(({ categoryId }) => filled.some(({ id }) => id === categoryId));
  return hasOne ? undefined : "None of its categories has a product on sale";
}
