import type { Locale } from "poshak/shared/contracts/locale";
import type { ShopData } from "../kernel/context";
import { acceptOnce } from "../kernel/once";
import { newToken } from "../kernel/tokens";
import { queueMail } from "../outbox/queue-mail";
import { confirmSubscription } from "./subscription-letter";

const DAY_MS = 24 * 60 * 60_000;

/**
 * Anyone can type anyone's address. So asking again changes nothing but to repeat the mail, at most
 * once a day, and the answer never says whether the address was known.
 */
export function addSubscriber(
  shop: ShopData,
  { email, locale }: { email: string; locale: Locale },
  key: string | undefined,
): Promise<void> {
  const now = shop.now();
  return acceptOnce(shop.db, { scope: "subscription", key, essence: email }, async (trx) => {
    const invited = await trx
      .insertInto("subscribers")
      .values({ email, locale, token: newToken(), createdAt: now, invitedAt: now })
      .onConflict((conflict) =>
        conflict
          .column("email")
          .doUpdateSet({ invitedAt: now })
          .where("subscribers.invitedAt", "<=", now - DAY_MS),
      )
      .returning("token")
      .executeTakeFirst();
    if (!invited) return;
    const letter = confirmSubscription(invited.token, locale);
    await queueMail(trx, email, letter, now, { allowance: "subscription" });
  });
}
