import { feedItemId } from "poshak/shared/contracts/marketing";
import { toTaka } from "poshak/shared/contracts/money";
import type { ApiContext } from "../../kernel/context";
import { type ErrandKind, NotTaken } from "../../outbox/errands/errand";
import { findCity } from "../../places/cities";
import { type MetaAccount, postEvent } from "../meta/post-event";
import { userData } from "../meta/user-data";
import { eventIdOf, PURCHASE, type Purchase } from "./purchase";

/** The code of an errand that was under way, and so not withdrawn, when its shopper declined. */
export const DECLINED = "declined";

export function purchaseErrand(
  { db, publicUrl }: Pick<ApiContext, "db" | "publicUrl">,
  account: MetaAccount,
): ErrandKind<Purchase> {
  async function perform(purchase: Purchase): Promise<string | null> {
    const { orderId, countedAt } = purchase;
    const buyers = db.selectFrom("advertBuyers").selectAll();
    const buyer = await buyers.where("orderId", "=", orderId).executeTakeFirst();
    if (!buyer) throw new NotTaken("The shopper declined.", { code: DECLINED, forGood: true });
    const orders = db.selectFrom("orders").selectAll();
    const order = await orders.where("id", "=", orderId).executeTakeFirstOrThrow();
    const city = await findCity(db, order.cityId);
    return postEvent(account, {
      event_name: "Purchase",
      event_time: Math.floor(countedAt / 1000),
      event_id: eventIdOf(order),
      action_source: "website",
      event_source_url: `${publicUrl()}/`,
      user_data: userData(order, city?.name, buyer),
      custom_data: customData(purchase),
    });
  }
  return { name: PURCHASE, isSafeToRepeat: true, perform };
}

function customData({ value, lines }: Purchase): object {
  const contents = lines.map(({ sizeId, quantity, unitPrice }) => ({
    id: feedItemId(sizeId),
    quantity,
    item_price: toTaka(unitPrice),
  }));
  return {
    currency: "BDT",
    value: toTaka(value),
    content_type: "product",
    content_ids: contents.map(({ id }) => id),
    contents,
  };
}
