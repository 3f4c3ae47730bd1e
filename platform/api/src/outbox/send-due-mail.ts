import type { Database } from "../kernel/tables";
import type { SendingContext } from "./context";
import { deliver, isRefusedForGood } from "./deliver";
import { postToWebhook, WEBHOOK } from "./post-to-webhook";
import type { StoredMail } from "./tables";

const MINUTE = 60_000;
/** Longer than any one delivery. If its instance dies, the mail is due again after this. */
const CLAIM_MS = 10 * MINUTE;
const LONGEST_WAIT_MS = 60 * MINUTE;
const MAILS_PER_RUN = 20;
const MAX_ERROR_LENGTH = 300;

/**
 * Sends what is due, oldest first: the mail, or else what is for the `webhook` at this address.
 * Any number of instances may do so at once.
 */
export async function sendDueMail(context: SendingContext, webhook?: string): Promise<void> {
  const due = await context.db
    .selectFrom("mails")
    .select("id")
    .where("dueAt", "<=", context.now())
    .where((eb) => eb(eb.fn.coalesce("recipient", eb.val("")), webhook ? "=" : "!=", WEBHOOK))
    .orderBy("dueAt")
    .orderBy("id")
    .limit(MAILS_PER_RUN)
    .execute();
  for (const { id } of due) {
    const mail = await claim(context.db, id, context.now());
    if (!mail) continue;
    const outcome = await attempt(context, mail, webhook);
    // If the claim has passed to another instance meanwhile, so has the last word.
    await context.db
      .updateTable("mails")
      .set(outcome)
      .where((eb) => eb.and({ id, messageId: mail.messageId, tries: mail.tries }))
      .execute();
    // A server that is down would make every other mail, and a shutdown, wait for its timeout.
    if (outcome.dueAt !== null) return;
  }
}

function claim(db: Database, id: number, now: number): Promise<StoredMail | undefined> {
  return db
    .updateTable("mails")
    .set((eb) => ({ dueAt: now + CLAIM_MS, tries: eb("tries", "+", 1) }))
    .where("id", "=", id)
    .where("dueAt", "<=", now)
    .returningAll()
    .executeTakeFirst();
}

type Outcome = Pick<StoredMail, "dueAt" | "error"> & { sentAt?: number };

async function attempt(
  context: SendingContext,
  mail: StoredMail,
  webhook?: string,
): Promise<Outcome> {
  if (context.now() >= mail.giveUpAt) {
    return { dueAt: null, error: mail.error ?? "It was too old by the time it could be sent." };
  }
  try {
    await (webhook ? postToWebhook(webhook, mail) : deliver(context, mail));
    return { dueAt: null, error: null, sentAt: context.now() };
  } catch (failure) {
    const reason = failure instanceof Error ? failure.message : String(failure);
    const error = reason.replace(/\p{Cc}+/gu, " ").slice(0, MAX_ERROR_LENGTH);
    context.log.warn({ mail: mail.id, tries: mail.tries, error }, "A mail could not be sent");
    const wait = Math.min(MINUTE * 2 ** (mail.tries - 1), LONGEST_WAIT_MS);
    return { dueAt: isRefusedForGood(failure) ? null : context.now() + wait, error };
  }
}
