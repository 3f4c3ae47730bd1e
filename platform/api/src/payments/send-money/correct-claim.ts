import { isErased } from "@poshak/admin-contracts/erased-order";
import type { SentMoney, Wallet } from "poshak/shared/contracts/send-money";
import type { ApiContext } from "../../kernel/context";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { actingAs, SHOPPER } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { assertNotBlocked } from "../../orders/phone-limits";
import { saveOrder } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { openClaim } from "./open-claim";
import type { Claim } from "./tables";
import { checkedId } from "./transaction-ids";

export const IDS_PER_ORDER = 4;

export function awaitsAnotherId(order: Order): boolean {
  return order.claimState === "rejected" && !isErased(order);
}

/** Gives an order whose id was rejected another. A repeat changes nothing. */
export async function correctClaim(
  context: ApiContext,
  { id }: Order,
  correction: Omit<SentMoney, "amount">,
): Promise<void> {
  await context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id });
    if (!order) throw notFound("This order");
    const transactionId = checkedId(correction.transactionId, order.locale);
    const earlier = await claimsOf(trx, order);
    if (!awaitsAnotherId(order)) {
      if (earlier.at(-1)?.transactionId === transactionId) return;
      throw new Refusal("not-allowed", "This order does not need another transaction id.");
    }
    await assertNotBlocked(trx, order.phone);
    if (earlier.length >= IDS_PER_ORDER) {
      throw new Refusal("too-many-tries", "Please contact the shop about this payment.");
    }
    const by = actingAs(context, SHOPPER);
    const sent = { wallet: correction.wallet, transactionId, amount: order.claimAmount };
    const text = await openClaim(trx, order, sent, by.at);
    await saveOrder(trx, order, { claimState: "open", text }, by);
  });
}

/** What the form for a correction starts with. */
export async function rejectedWallet(db: Database, order: Order): Promise<Wallet | undefined> {
  return awaitsAnotherId(order) ? (await claimsOf(db, order)).at(-1)?.wallet : undefined;
}

function claimsOf(db: Database, { id }: Order): Promise<Claim[]> {
  return db
    .selectFrom("paymentClaims")
    .selectAll()
    .where("orderId", "=", id)
    .orderBy("id")
    .execute();
}
