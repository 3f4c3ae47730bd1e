import { sql } from "kysely";
import { type CustomerErased, everyRow, type Person, type Searched } from "../kernel/erasure";
import { inChunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { HELD_BACK, OWNERS } from "./queue-mail";
import type { StoredMail } from "./tables";

const COLUMNS = ["id", "recipient", "subject", "letter", "error", "createdAt"] as const;
type Mail = Pick<StoredMail, (typeof COLUMNS)[number]>;

/** Among newer mail, one with a lower id may have yet to commit. */
const SETTLED_MS = 60_000;

/** Changes nothing, and lets other work go on between its steps. Call it outside a transaction. */
export async function searchMail(db: Database, person: Person, at: number): Promise<Searched> {
  const searched: Searched = { upTo: 0, found: [] };
  for await (const mail of mailAfter(db, 0)) {
    if (mail.createdAt > at - SETTLED_MS) break;
    if (lessThePerson(mail, person) !== mail.letter) searched.found.push(mail.id);
    searched.upTo = mail.id;
  }
  return searched;
}

/** Deletes the mail to a customer or about them, sent or not, and takes them out of other people's. */
export async function eraseMail(trx: Database, erased: CustomerErased): Promise<void> {
  const found = await inChunks(erased.mail.found, (ids) =>
    trx.selectFrom("mails").select(COLUMNS).where("id", "in", ids).execute(),
  );
  for (const mail of found) await eraseFrom(trx, mail, erased);
  for await (const mail of mailAfter(trx, erased.mail.upTo)) await eraseFrom(trx, mail, erased);
}

function mailAfter(db: Database, id: number): AsyncGenerator<Mail> {
  const mails = db.selectFrom("mails").select(COLUMNS).orderBy("id");
  return everyRow<Mail>((last) => mails.where("id", ">", last?.id ?? id));
}

/** What may stay of the letter, if anything. */
function lessThePerson({ recipient, letter }: Mail, person: Person): string | null {
  const redacted = person.redact(letter);
  const isTheirs =
    recipient === OWNERS ? redacted !== letter : person.emails.includes(recipient.toLowerCase());
  return isTheirs || person.namesAnOrder(letter) ? null : redacted;
}

async function eraseFrom(trx: Database, mail: Mail, person: Person): Promise<void> {
  const { id, recipient, error } = mail;
  const letter = lessThePerson(mail, person);
  if (letter === null) {
    await trx.deleteFrom("mails").where("id", "=", id).execute();
    if (recipient === OWNERS && error === HELD_BACK) await eraseFromDigests(trx, mail);
  } else if (letter !== mail.letter) {
    await trx.updateTable("mails").set({ letter }).where("id", "=", id).execute();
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
