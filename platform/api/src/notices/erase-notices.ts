import { contains } from "../kernel/contains";
import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { mailboxOf } from "../outbox/allowances";
import { SMS } from "./sms/sms";

/** Deletes a customer's texts, sent or not, with their codes and their stock alerts. */
export async function eraseNotices(trx: Database, erased: CustomerErased): Promise<void> {
  const { phone, emails, orderIds } = erased;
  const texts = trx.deleteFrom("errands").where("kind", "=", SMS);
  await texts.where(contains("payload", `"phone":"${phone}"`)).execute();
  // Those that went to a number which staff have since corrected.
  for (const ids of chunks(orderIds)) await texts.where("orderId", "in", ids).execute();
  await trx.deleteFrom("smsCodes").where("phone", "=", phone).execute();
  await trx.deleteFrom("counters").where(contains("key", phone)).execute();
  for (const people of chunks([phone, ...emails.map(mailboxOf)])) {
    await trx.deleteFrom("stockAlerts").where("person", "in", people).execute();
  }
}
