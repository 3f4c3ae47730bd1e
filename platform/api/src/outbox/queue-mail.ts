import { randomUUID } from "node:crypto";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { type Allowance, drawAllowance } from "./allowances";
import type { Letter } from "./letter";

export const OWNERS = null;

/** After this, news of an order misleads more than it helps. */
export const SHELF_LIFE_MS: number = 3 * 24 * 60 * 60_000;

export const HELD_BACK =
  "Held back, because the website's forms have sent this address many mails.";
/** The topic of all that is held back from the owners. */
export const FOR_DIGEST = "digest";

/** For mail that anyone can cause by filling in a form. */
export interface Ration {
  allowance: Allowance;
  /** Lets `settleHeldMail` find it, if it is held back. */
  topic?: string;
}

/**
 * Puts a letter in the outbox. It leaves only if the transaction commits. Past its `ration` it is
 * held back: staff can still read and send it, and the owners get theirs in a digest.
 */
export async function queueMail(
  trx: Database,
  recipient: string | typeof OWNERS,
  letter: Letter,
  at: number,
  ration?: Ration,
): Promise<void> {
  const allowance = ration && (await drawAllowance(trx, ration.allowance, recipient, at));
  const heldFor = recipient === OWNERS ? FOR_DIGEST : ration?.topic;
  const subject = letter.subject.replace(/[\s\p{Cc}]+/gu, " ");
  await trx
    .insertInto("mails")
    .values({
      recipient,
      subject,
      letter: JSON.stringify(letter),
      createdAt: at,
      ...dueFrom(at),
      ...(allowance === null ? { dueAt: null, error: HELD_BACK, heldFor } : { allowance }),
    })
    .execute();
}

/** Puts a mail back in the outbox, whatever became of it. */
export async function queueAgain(db: Database, id: number, at: number): Promise<void> {
  await db
    .updateTable("mails")
    .set({ ...dueFrom(at), tries: 0, error: null, sentAt: null, heldFor: null })
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => notFound("This mail"));
}

/** The subjects of the mail held back on a topic, for the one caller who then makes up for it. */
export async function settleHeldMail(trx: Database, topic: string): Promise<string[]> {
  const held = await trx
    .updateTable("mails")
    .set({ heldFor: null })
    .where("heldFor", "=", topic)
    .returning(["id", "subject"])
    .execute();
  return held.sort((a, b) => a.id - b.id).map(({ subject }) => subject);
}

function dueFrom(at: number): { messageId: string; dueAt: number; giveUpAt: number } {
  return { messageId: randomUUID(), dueAt: at, giveUpAt: at + SHELF_LIFE_MS };
}
