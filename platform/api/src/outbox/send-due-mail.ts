import type { Database } from "../kernel/tables";
import type { SendingContext } from "./context";
import { deliver, isRefusedForGood } from "./deliver";
import { postToWebhook, WEBHOOK } from "./post-to-webhook";
import { reasonOf, TOO_OLD, waitAfter } from "./retries";
import type { StoredMail } from "./tables";

/** Longer than any one delivery. If its instance dies, the mail is due again after this. */
const CLAIM_MS = 10 * 60_000;
const MAILS_PER_RUN = 20;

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
    return { dueAt: null, error: mail.error ?? TOO_OLD };
  }
  try {
    await (webhook ? postToWebhook(webhook, mail) : deliver(context, mail));
    return { dueAt: null, error: null, sentAt: context.now() };
  } catch (failure) {
    const error = reasonOf(failure);
    context.log.warn({ mail: mail.id, tries: mail.tries, error }, "A mail could not be sent");
    const wait = waitAfter(mail.tries);
    return { dueAt: isRefusedForGood(failure) ? null : context.now() + wait, error };
  }
}
