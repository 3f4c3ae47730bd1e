import type { Shop } from "poshak/shared/contracts/shop";
import { openAttempt } from "../attempt/attempt";
import { finding } from "../attempt/finding";
import { settleAttempt } from "../attempt/settle-attempt";
import type { Messages } from "../messages/en";
import { followsOrders } from "./follows-orders";
import { followUnpaidOrder } from "./unpaid-order";

/** Learns what became of any order that this browser is waiting on, and puts the cart right. */
export async function followOrders(shop: Shop): Promise<void> {
  await settleAttempt(shop.features.extras);
  await followUnpaidOrder();
}

/** No other page has a notice for a lost order, so what is newly found is given to be told. */
export async function followOrdersElsewhere(page: {
  shop: Shop;
  messages: Messages;
}): Promise<string | undefined> {
  if (followsOrders(location.pathname)) return;
  const wasInDoubt = openAttempt() !== undefined;
  await followOrders(page.shop);
  const found = finding.get();
  if (!wasInDoubt || openAttempt() || !found) return;
  const t = page.messages.attempt;
  return found.trackingId
    ? `${t.found[found.kind]} ${t.trackingId} ${found.trackingId}`
    : t.found[found.kind];
}
