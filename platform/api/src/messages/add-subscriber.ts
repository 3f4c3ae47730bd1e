import type { SubscriptionRequest } from "poshak/shared/contracts/messages";
import type { ShopData } from "../core/context";
import { confirmSubscription } from "../mail/letters/confirm-subscription";
import { queueMail } from "../mail/queue-mail";
import { newToken } from "../staff/tokens";

const DAY_MS = 24 * 60 * 60_000;

/**
 * Anyone can type anyone's address. So asking again changes nothing but to repeat the mail, at most
 * once a day, and the answer never says whether the address was known.
 */
export function addSubscriber(
  shop: ShopData,
  { stremail: email, locale = "en" }: SubscriptionRequest,
): Promise<void> {
  const now = shop.now();
  return shop.db.transaction().execute(async (trx) => {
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
    if (invited) await queueMail(trx, email, confirmSubscription(invited.token, locale), now);
  });
}
