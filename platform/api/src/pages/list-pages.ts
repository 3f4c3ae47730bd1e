import { memberOf } from "@poshak/admin-contracts/documents";
import { textIn } from "@poshak/admin-contracts/owner-text";
import { ownPages, type PageSummary, pageOrder, pagePath } from "@poshak/admin-contracts/pages";
import type { Shop } from "poshak/shared/contracts/shop";
import { type Edition, readContents } from "../documents/editions";
import { readDocument, readWithRevision } from "../documents/read-documents";
import type { Database } from "../kernel/tables";

const PREFIX = `${ownPages.family}/`;
const MAX_REMEMBERED = 500;

/** Each render of a page looks its slug up here. A revision is a hash, so what it names never changes. */
const summaries = new Map<string, Omit<PageSummary, "key">>();

/** The pages that the owner has added, in the owner's order. */
export async function listPages(db: Database, edition: Edition): Promise<PageSummary[]> {
  const pages: PageSummary[] = [];
  for (const [name, { revision }] of await readContents(db, edition)) {
    if (!name.startsWith(PREFIX)) continue;
    const key = name.slice(PREFIX.length);
    const summary = summaries.get(revision) ?? (await summarise(db, key, edition));
    if (summary) pages.push({ key, ...summary });
  }
  if (pages.length < 2) return pages;
  const keys = (await readDocument(db, pageOrder, edition))?.keys ?? [];
  const place = (key: string): number => (keys.includes(key) ? keys.indexOf(key) : keys.length);
  return pages.sort((a, b) => place(a.key) - place(b.key) || (a.key < b.key ? -1 : 1));
}

async function summarise(
  db: Database,
  key: string,
  edition: Edition,
): Promise<Omit<PageSummary, "key"> | undefined> {
  const { content, revision } = await readWithRevision(db, memberOf(ownPages, key), edition);
  if (!content) return undefined;
  if (summaries.size >= MAX_REMEMBERED) summaries.clear();
  const { slug, title, inFooter } = content;
  summaries.set(revision, { slug, title, inFooter });
  return summaries.get(revision);
}

/** Undefined rather than empty, since it is inlined in every page. */
export async function footerPages(db: Database, edition: Edition): Promise<Shop["pages"]> {
  const linked = (await listPages(db, edition)).filter(({ inFooter }) => inFooter);
  if (linked.length === 0) return undefined;
  return linked.map(({ slug, title }) => ({
    path: pagePath(slug),
    name: textIn(title, "en"),
    nameBn: (title.en && title.bn) || undefined,
  }));
}
