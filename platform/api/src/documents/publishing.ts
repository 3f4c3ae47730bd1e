import type { Draft } from "@poshak/admin-contracts/documents";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { type Contents, changesBetween, wholeRevision, withEntry } from "./contents";
import {
  addVersion,
  DRAFT,
  type Editing,
  type Publisher,
  readContents,
  setDraft,
} from "./editions";

export async function readDraft(db: Database): Promise<Draft> {
  const draft = await readContents(db, DRAFT);
  const changes = changesBetween(await readContents(db, "published"), draft);
  return { revision: wholeRevision(draft), changes };
}

/** Publishes the draft that was seen, and no later edit of it. */
export async function publishDraft(
  { trx, draft, published }: Editing,
  seen: string,
  publisher: Publisher,
): Promise<void> {
  if (wholeRevision(published) === seen) return;
  refuseUnseen(draft, seen, "The draft");
  await addVersion(trx, draft, publisher);
}

/** Puts one document of the draft, or all of them, back to what is published. */
export async function discardDraft(
  { trx, draft, published }: Editing,
  seen: string,
  name: string | undefined,
): Promise<void> {
  const left = name === undefined ? published : withEntry(draft, name, published.get(name));
  if (wholeRevision(left) === wholeRevision(draft)) return;
  refuseUnseen(draft, seen, "The draft");
  await setDraft(trx, left);
}

/** Publishes an earlier version again. Documents with unpublished changes keep them in the draft. */
export async function restoreVersion(
  { trx, draft, published }: Editing,
  { number, seen }: { number: number; seen: string },
  publisher: Publisher,
): Promise<void> {
  const restored = await readContents(trx, number);
  if (wholeRevision(restored) === wholeRevision(published)) return;
  refuseUnseen(published, seen, "The published shop");
  await addVersion(trx, restored, { ...publisher, restoredFrom: number });
  let next = restored;
  for (const { name } of changesBetween(published, draft)) {
    next = withEntry(next, name, draft.get(name));
  }
  await setDraft(trx, next);
}

function refuseUnseen(contents: Contents, seen: string, what: string): void {
  if (wholeRevision(contents) === seen) return;
  const message = `${what} has changed since you opened this page. Check it and try again.`;
  throw new Refusal("changed-meanwhile", message);
}
