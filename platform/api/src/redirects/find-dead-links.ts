import { isShopPath } from "@poshak/admin-contracts/owner-link";
import type { DeadLinks } from "@poshak/admin-contracts/redirects";
import type { PageKind } from "poshak/internal/federation/forwarding";
import { readEverything } from "../documents/read-documents";
import type { ApiContext } from "../kernel/context";
import { hrefOf, isLocal, parseAddress } from "./address";
import type { Destinations } from "./destinations";

/** Each costs a render. */
const MOST_TRIED = 50;

/** Tries the links of the announcement, the blocks and the pages, in that order, as a shopper would. */
export async function findDeadLinks(
  { db, pageKind }: ApiContext,
  destinations: Destinations,
): Promise<DeadLinks> {
  const kindAt = async (href: string): Promise<PageKind> =>
    isLocal(href) ? pageKind(href.replace(/#.*/, "")) : "page";
  const links = (await readEverything(db, "published")).flatMap(({ label, content }) =>
    [...new Set(linksIn(content))].map((link) => ({ place: label, link })),
  );
  const dead = new Set<string>();
  for (const link of [...new Set(links.map((one) => one.link))].slice(0, MOST_TRIED)) {
    const href = hrefOf(parseAddress(link));
    const kind = await kindAt(href);
    const end = kind === "page" ? undefined : await destinations.find(href, kind);
    if ((end === undefined ? kind : await kindAt(end)) === "missing") dead.add(link);
  }
  return links.filter(({ link }) => dead.has(link));
}

/** Every kind of document keeps a link under `link`, and marks what is not shown as `hidden`. */
function linksIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  if ("hidden" in value && value.hidden) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === "link" && typeof inner === "string" && isShopPath(inner) ? inner : linksIn(inner),
  );
}
