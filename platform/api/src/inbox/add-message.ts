import type { ShopData } from "../kernel/context";
import { acceptOnce } from "../kernel/once";
import { OWNERS, queueMail } from "../outbox/queue-mail";
import { newMessage } from "./new-message-letter";
import type { InboxTables } from "./tables";

export type NewMessage = Omit<InboxTables["messages"], "id" | "createdAt" | "doneBy">;

export function addMessage(
  { db, now }: ShopData,
  message: NewMessage,
  key: string | undefined,
): Promise<void> {
  const essence = [message.kind, message.name, message.email, message.text];
  return acceptOnce(db, { scope: "message", key, essence }, async (trx) => {
    await trx
      .insertInto("messages")
      .values({ ...message, createdAt: now() })
      .execute();
    await queueMail(trx, OWNERS, newMessage(message), now(), { allowance: "message notice" });
  });
}
