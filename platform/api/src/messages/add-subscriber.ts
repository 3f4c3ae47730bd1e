import type { SubscriptionRequest } from "poshak/shared/contracts/messages";
import type { ShopData } from "../core/context";
import { newToken } from "../staff/tokens";

/**
 * Anyone can type anyone's address, so asking again changes nothing, and the answer never says
 * whether the address was known.
 */
export async function addSubscriber(
  shop: ShopData,
  { stremail: email, locale = "en" }: SubscriptionRequest,
): Promise<void> {
  await shop.db
    .insertInto("subscribers")
    .values({ email, locale, token: newToken(), createdAt: shop.now() })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .execute();
}
