import type { ContactRequest } from "poshak/shared/contracts/messages";
import type { ShopData } from "../core/context";
import { newMessage } from "../mail/letters/new-message";
import { OWNERS, queueMail } from "../mail/queue-mail";

export function addMessage({ db, now }: ShopData, sent: ContactRequest): Promise<void> {
  const message =
    sent.TYPE === "C"
      ? { kind: "contact" as const, name: sent.name, email: sent.email, text: sent.message }
      : { kind: "help" as const, name: sent.Name, email: sent.Email, text: sent.Message };
  return db.transaction().execute(async (trx) => {
    await trx
      .insertInto("messages")
      .values({ ...message, locale: sent.locale ?? "en", createdAt: now() })
      .execute();
    await queueMail(trx, OWNERS, newMessage(message), now());
  });
}
