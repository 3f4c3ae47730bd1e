import { type DocumentKind, type Drafted, UNWRITTEN } from "@poshak/admin-contracts/documents";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { type Entry, revisionOf, withEntry } from "./contents";
import {
  addVersion,
  DRAFT,
  type Editing,
  type Edition,
  editDocuments,
  type Publisher,
  setDraft,
  storeText,
} from "./editions";
import { readDocument } from "./read-documents";

/** Saves to the draft, if it still has the revision that was seen. Null content removes it. */
export async function saveDocument<Content, Input>(
  { trx, draft }: Editing,
  kind: DocumentKind<Content, Input>,
  { content, revision: seen }: Drafted<Content>,
): Promise<Drafted<Content>> {
  const entry = await entryFor(trx, kind, content);
  const revision = entry?.revision ?? UNWRITTEN;
  if (![seen, revision].includes(revisionOf(draft, kind.name))) {
    const message = "This was changed in another tab or by someone else. Check it and save again.";
    throw new Refusal("changed-meanwhile", message);
  }
  await setDraft(trx, withEntry(draft, kind.name, entry));
  return { content, revision };
}

/**
 * For a call that promises to take effect at once. It makes the same change to the published
 * document, as a new version, and to the draft's, and publishes nothing else.
 */
export function changeAtOnce<Content, Input>(
  db: Database,
  kind: DocumentKind<Content, Input>,
  publisher: Publisher,
  change: (content: Content | null) => Content | null,
): Promise<void> {
  return editDocuments(db, async ({ trx, draft, published }) => {
    const changed = async (edition: Edition): Promise<Entry | undefined> => {
      const content = change(await readDocument(trx, kind, edition));
      return entryFor(trx, kind, content === null ? null : kind.schema.parse(content));
    };
    await setDraft(trx, withEntry(draft, kind.name, await changed(DRAFT)));
    await addVersion(trx, withEntry(published, kind.name, await changed("published")), publisher);
  });
}

async function entryFor<Content, Input>(
  trx: Database,
  kind: DocumentKind<Content, Input>,
  content: Content | null,
): Promise<Entry | undefined> {
  if (content === null) return undefined;
  return { revision: await storeText(trx, content), label: kind.label(content) };
}
