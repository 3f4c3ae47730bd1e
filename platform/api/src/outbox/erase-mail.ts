import { sql } from "kysely";
import { type CustomerErased, everyRow } from "../kernel/erasure";
import type { Database } from "../kernel/tables";
import { HELD_BACK, OWNERS } from "./queue-mail";
import type { StoredMail } from "./tables";

type Mail = Pick<StoredMail, "id" | "recipient" | "subject" | "letter" | "error">;

/** Deletes the mail to a customer or about them, sent or not, and takes them out of other people's. */
export async function eraseMail(trx: Database, erased: CustomerErased): Promise<void> {
  const mails = trx.selectFrom("mails").select(["id", "recipient", "subject", "letter", "error"]);
  const rows = everyRow<Mail>((last) => mails.where("id", ">", last?.id ?? 0).orderBy("id"));
  for await (const mail of rows) {
    const { id, recipient, error } = mail;
    const letter = erased.redact(mail.letter);
    const isQuoted = letter !== mail.letter;
    const isTheirs =
      recipient === OWNERS ? isQuoted : erased.emails.includes(recipient.toLowerCase());
    if (isTheirs || erased.namesAnOrder(mail.letter)) {
      await trx.deleteFrom("mails").where("id", "=", id).execute();
      if (recipient === OWNERS && error === HELD_BACK) await eraseFromDigests(trx, mail);
    } else if (isQuoted) {
      await trx.updateTable("mails").set({ letter }).where("id", "=", id).execute();
    }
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
