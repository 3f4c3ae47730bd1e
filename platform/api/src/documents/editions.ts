import { KEPT_VERSIONS } from "@poshak/admin-contracts/documents";
import { inChunks } from "../kernel/in-chunks";
import { fingerprintOf } from "../kernel/once";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { type Contents, changesBetween, contentsJson, parseContents } from "./contents";

export const DRAFT = 0;

/** `DRAFT`, the number of a version, or whichever version is published. */
export type Edition = number | "published";

declare module "fastify" {
  interface FastifyRequest {
    /** What this visitor is shown: the published shop, except in an owner's preview. */
    edition: Edition;
  }
}

export interface Publisher {
  actor: string;
  at: number;
}

export async function readContents(db: Database, edition: Edition): Promise<Contents> {
  return (await readEdition(db, edition)).contents;
}

export async function readEdition(
  db: Database,
  edition: Edition,
): Promise<{ number: number; contents: Contents }> {
  const all = db.selectFrom("editions").select(["number", "contents"]);
  const one =
    edition === "published" ? all.orderBy("number", "desc") : all.where("number", "=", edition);
  const row = await one.limit(1).executeTakeFirst();
  if (!row) throw notFound("This version");
  return { number: row.number, contents: parseContents(row.contents) };
}

export interface Editing {
  trx: Database;
  draft: Contents;
  published: Contents;
}

/** Every write goes through here: one at a time over all instances, and all or nothing. */
export function editDocuments<Result>(
  db: Database,
  edit: (editing: Editing) => Promise<Result>,
): Promise<Result> {
  async function run(trx: Database): Promise<Result> {
    await trx.updateTable("editions").set({ changes: "[]" }).where("number", "=", DRAFT).execute();
    const draft = await readContents(trx, DRAFT);
    const result = await edit({ trx, draft, published: await readContents(trx, "published") });
    await deleteLooseTexts(trx);
    return result;
  }
  return db.isTransaction ? run(db) : db.transaction().execute(run);
}

/** Gives its revision. */
export async function storeText(trx: Database, content: unknown): Promise<string> {
  const revision = fingerprintOf(content);
  await trx
    .insertInto("documentTexts")
    .values({ revision, json: JSON.stringify(content) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return revision;
}

export async function setDraft(trx: Database, contents: Contents): Promise<void> {
  await trx
    .updateTable("editions")
    .set({ contents: contentsJson(contents) })
    .where("number", "=", DRAFT)
    .execute();
}

/** Publishes a new version, unless it would be the same as the published one. */
export async function addVersion(
  trx: Database,
  contents: Contents,
  origin: Publisher & { restoredFrom?: number },
): Promise<void> {
  const last = await readEdition(trx, "published");
  const changes = changesBetween(last.contents, contents);
  if (changes.length === 0) return;
  const number = last.number + 1;
  await trx
    .insertInto("editions")
    .values({
      ...origin,
      number,
      contents: contentsJson(contents),
      changes: JSON.stringify(changes),
    })
    .execute();
  await trx
    .deleteFrom("editions")
    .where("number", ">", DRAFT)
    .where("number", "<=", number - KEPT_VERSIONS)
    .execute();
}

async function deleteLooseTexts(trx: Database): Promise<void> {
  const editions = await trx.selectFrom("editions").select("contents").execute();
  const entries = editions.flatMap(({ contents }) => [...parseContents(contents).values()]);
  const held = new Set(entries.map(({ revision }) => revision));
  const stored = await trx.selectFrom("documentTexts").select("revision").execute();
  await inChunks(
    stored.map(({ revision }) => revision).filter((revision) => !held.has(revision)),
    (loose) => trx.deleteFrom("documentTexts").where("revision", "in", loose).execute(),
  );
}
