import { sql } from "kysely";
import { type CustomerErased, everyRow } from "../kernel/erasure";
import type { Database } from "../kernel/tables";
import { HELD_BACK, OWNERS } from "./queue-mail";
import type { StoredMail } from "./tables";

type Mail = Pick<StoredMail, "id" | "recipient" | "subject" | "letter" | "error">;

/** Deletes the mail to a customer or about them, sent or not. */
export async function eraseMail(trx: Database, erased: CustomerErased): Promise<void> {
  const isTheirs = ({ recipient, letter }: Mail): boolean =>
    erased.namesAnOrder(letter) ||
    (recipient === OWNERS
      ? erased.redact(letter) !== letter
      : erased.emails.includes(recipient.toLowerCase()));

  const mails = trx.selectFrom("mails").select(["id", "recipient", "subject", "letter", "error"]);
  const rows = everyRow<Mail>((last) => mails.where("id", ">", last?.id ?? 0).orderBy("id"));
  for await (const mail of rows) {
    if (!isTheirs(mail)) continue;
    await trx.deleteFrom("mails").where("id", "=", mail.id).execute();
    if (mail.recipient === OWNERS && mail.error === HELD_BACK) await eraseFromDigests(trx, mail);
  }
}

/** A digest lists the subjects of held notices, and those name the sender. */
async function eraseFromDigests(trx: Database, { id, subject }: Mail): Promise<void> {
  const line = `"text":${JSON.stringify(subject)}`;
  await trx
    .updateTable("mails")
    .set({ letter: sql`replace(letter, ${line}, '"text":"[erased]"')` })
    .where("id", ">", id)
    .where("recipient", "is", OWNERS)
    .where("subject", "like", "% from your shop")
    .execute();
}
