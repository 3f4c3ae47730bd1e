import { textIn } from "@poshak/admin-contracts/owner-text";
import { type Page, pagePath } from "@poshak/admin-contracts/pages";
import { slugify } from "poshak/shared/contracts/product-path";
import { DRAFT } from "../documents/editions";
import type { VersionPublished } from "../documents/facts";
import { fieldRefusal, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { listPages } from "./list-pages";

/**
 * Gives a page that is being saved its address. One that a published page has is not free either,
 * because that page's removal from the draft may yet be discarded.
 */
export async function claimSlug(trx: Database, page: Page, key: string): Promise<Page> {
  const slug = page.slug || slugify(textIn(page.title, "en")) || key;
  for (const edition of [DRAFT, "published"] as const) {
    const holder = (await listPages(trx, edition)).find(
      (one) => one.slug === slug && one.key !== key,
    );
    if (!holder) continue;
    const until = edition === DRAFT ? "" : " until you publish the draft";
    const message = `“${textIn(holder.title, "en")}” has this address${until}. Choose another.`;
    throw fieldRefusal("address-taken", "slug", message);
  }
  return { ...page, slug };
}

/** A restore can bring back a page whose address a drafted one has taken meanwhile. */
export async function refuseSharedSlugs(trx: Database): Promise<void> {
  const titles = new Map<string, string>();
  for (const page of await listPages(trx, "published")) {
    const [title, other] = [textIn(page.title, "en"), titles.get(page.slug)];
    if (other !== undefined) {
      const message = `“${other}” and “${title}” have the same address. Change one, and publish again.`;
      throw new Refusal("address-taken", message);
    }
    titles.set(page.slug, title);
  }
}

/** Tells `onMove` of the pages that a new version has given other addresses. */
export function followMovedPages(
  onMove: (trx: Database, moves: { from: string; to: string }[]) => Promise<void>,
): (trx: Database, fact: VersionPublished) => Promise<void> {
  return async (trx, { previous }) => {
    const before = await listPages(trx, previous);
    const moves = (await listPages(trx, "published")).flatMap(({ key, slug }) => {
      const old = before.find((page) => page.key === key && page.slug !== slug);
      return old ? [{ from: pagePath(old.slug), to: pagePath(slug) }] : [];
    });
    await onMove(trx, moves);
  };
}
