import type { ContactRequest } from "poshak/shared/contracts/messages";
import type { ShopData } from "../core/context";

export async function addMessage(shop: ShopData, sent: ContactRequest): Promise<void> {
  const message =
    sent.TYPE === "C"
      ? { kind: "contact" as const, name: sent.name, email: sent.email, text: sent.message }
      : { kind: "help" as const, name: sent.Name, email: sent.Email, text: sent.Message };
  await shop.db
    .insertInto("messages")
    .values({ ...message, locale: sent.locale ?? "en", createdAt: shop.now() })
    .execute();
}
