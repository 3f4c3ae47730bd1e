import {
  type DocumentFamily,
  type DocumentKind,
  type Drafted,
  UNWRITTEN,
} from "@poshak/admin-contracts/documents";
import type { Database } from "../kernel/tables";
import { type Contents, wholeRevision } from "./contents";
import { type Edition, readContents } from "./editions";

/** A public route passes `request.edition`; mail and invoices pass `"published"`. */
export async function readDocument<Content, Input>(
  db: Database,
  kind: DocumentKind<Content, Input>,
  edition: Edition,
): Promise<Content | null> {
  return (await readWithRevision(db, kind, edition)).content;
}

export async function readWithRevision<Content, Input>(
  db: Database,
  kind: DocumentKind<Content, Input>,
  edition: Edition,
): Promise<Drafted<Content>> {
  const [found] = await readMatching<Content>(db, edition, (name) => name === kind.name);
  return { content: found?.content ?? null, revision: found?.revision ?? UNWRITTEN };
}

/** Every document of a family, in the order of their keys. */
export async function readFamily<Content, Input>(
  db: Database,
  { family }: DocumentFamily<Content, Input>,
  edition: Edition,
): Promise<{ key: string; content: Content; revision: string }[]> {
  const prefix = `${family}/`;
  const found = await readMatching<Content>(db, edition, (name) => name.startsWith(prefix));
  return found.map(({ name, content, revision }) => ({
    key: name.slice(prefix.length),
    content,
    revision,
  }));
}

/** Documents of every kind, for what looks at all that the owner has written. */
export function readEverything(db: Database, edition: Edition): Promise<Found<unknown>[]> {
  return readMatching(db, edition, () => true);
}

interface Found<Content> {
  name: string;
  label: string;
  content: Content;
  revision: string;
}

async function readMatching<Content>(
  db: Database,
  edition: Edition,
  matches: (name: string) => boolean,
): Promise<Found<Content>[]> {
  let contents = await readContents(db, edition);
  for (;;) {
    const found = await readTexts<Content>(db, contents, matches);
    if (found) return found;
    // A save between the two reads has replaced a text.
    const newer = await readContents(db, edition);
    if (wholeRevision(newer) === wholeRevision(contents))
      throw new Error("A document has no text.");
    contents = newer;
  }
}

async function readTexts<Content>(
  db: Database,
  contents: Contents,
  matches: (name: string) => boolean,
): Promise<Found<Content>[] | undefined> {
  const wanted = [...contents].filter(([name]) => matches(name));
  if (wanted.length === 0) return [];
  const revisions = wanted.map(([, { revision }]) => revision);
  const texts = db.selectFrom("documentTexts").selectAll().where("revision", "in", revisions);
  const rows = new Map((await texts.execute()).map(({ revision, json }) => [revision, json]));
  const found: Found<Content>[] = [];
  for (const [name, { revision, label }] of wanted.sort(([a], [b]) => (a < b ? -1 : 1))) {
    const json = rows.get(revision);
    if (json === undefined) return undefined;
    found.push({ name, label, revision, content: JSON.parse(json) });
  }
  return found;
}
