import { randomUUID } from "node:crypto";
import type { Insertable } from "kysely";
import { precompiled } from "../core/precompiled";
import { notFound } from "../core/refusal";
import type { Database, Tables } from "../core/tables";
import type { Letter } from "./letter";

export const OWNERS = null;

/** After this, news of an order misleads more than it helps. */
export const SHELF_LIFE_MS: number = 3 * 24 * 60 * 60_000;

const insertMail = precompiled((db, mail: Insertable<Tables["mails"]>) =>
  db.insertInto("mails").values(mail),
);

/** Puts a letter in the outbox. It leaves if, and only if, the transaction commits. */
export async function queueMail(
  trx: Database,
  recipient: string | typeof OWNERS,
  letter: Letter,
  at: number,
): Promise<void> {
  const subject = letter.subject.replace(/[\s\p{Cc}]+/gu, " ");
  await insertMail(trx, {
    recipient,
    subject,
    letter: JSON.stringify(letter),
    createdAt: at,
    ...dueFrom(at),
  });
}

/** Puts a mail back in the outbox, whatever became of it. */
export async function queueAgain(db: Database, id: number, at: number): Promise<void> {
  await db
    .updateTable("mails")
    .set({ ...dueFrom(at), tries: 0, error: null, sentAt: null })
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("This mail"));
}

function dueFrom(at: number): { messageId: string; dueAt: number; giveUpAt: number } {
  return { messageId: randomUUID(), dueAt: at, giveUpAt: at + SHELF_LIFE_MS };
}
