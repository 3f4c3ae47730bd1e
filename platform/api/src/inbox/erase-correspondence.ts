import { type CustomerErased, everyRow } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import { fingerprintOf } from "../kernel/once";
import type { Database } from "../kernel/tables";

/** Deletes a customer's messages and subscription, and takes their contacts out of others' messages. */
export async function eraseCorrespondence(trx: Database, erased: CustomerErased): Promise<void> {
  const messages = trx.selectFrom("messages").select(["id", "email", "text"]).orderBy("id");
  const rows = everyRow<{ id: number; email: string; text: string }>((last) =>
    messages.where("id", ">", last?.id ?? 0),
  );
  for await (const { id, email, text: written } of rows) {
    const text = erased.redact(written);
    if (erased.emails.includes(email.toLowerCase())) {
      await trx.deleteFrom("messages").where("id", "=", id).execute();
    } else if (text !== written) {
      await trx.updateTable("messages").set({ text }).where("id", "=", id).execute();
    }
  }
  for (const emails of chunks(erased.emails)) {
    await trx.deleteFrom("subscribers").where("email", "in", emails).execute();
    await trx
      .deleteFrom("requestKeys")
      .where("scope", "=", "subscription")
      .where("fingerprint", "in", emails.map(fingerprintOf))
      .execute();
  }
}
