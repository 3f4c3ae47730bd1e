import { setImmediate } from "node:timers/promises";
import { MAIL_KEPT_DAYS } from "poshak/shared/contracts/mail";
import type { ShopData } from "../core/context";
import { SHELF_LIFE_MS } from "./queue-mail";

const KEPT_MS = MAIL_KEPT_DAYS * 24 * 60 * 60_000;
const BATCH_SIZE = 500;

/** Deletes mail, sent or not, that was last queued more than `MAIL_KEPT_DAYS` ago. */
export async function deleteOldMail({ db, now }: ShopData): Promise<void> {
  // Ids rise with time, so looking only at the oldest rows spares a scan of the whole outbox.
  const oldest = db.selectFrom("mails").select("id").orderBy("id").limit(BATCH_SIZE);
  const deleteBatch = db
    .deleteFrom("mails")
    .where("id", "in", oldest)
    .where("giveUpAt", "<", now() - KEPT_MS + SHELF_LIFE_MS);
  while ((await deleteBatch.executeTakeFirst()).numDeletedRows > 0) await setImmediate();
}
