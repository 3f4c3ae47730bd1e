import type { Locale } from "poshak/shared/contracts/locale";
import type { SentMoney } from "poshak/shared/contracts/send-money";
import { fieldRefusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { moneyText } from "../../orders/money-text";
import type { Order } from "../../orders/tables";
import { dropOwnStrays } from "./strays";
import { findUse, lockIds } from "./transaction-ids";
import { WORDS } from "./words";

/** With the id not yet locked, this is only an early answer. */
export async function assertUnused(trx: Database, id: string, locale: Locale): Promise<void> {
  if (await findUse(trx, id)) {
    throw fieldRefusal("transaction-id-used", "transactionId", WORDS[locale].usedId);
  }
}

/** Queues a checked id for staff, unless it is in use. Gives the sentence for the order's history. */
export async function openClaim(
  trx: Database,
  order: Order,
  { wallet, transactionId, amount }: SentMoney,
  at: number,
): Promise<string> {
  await lockIds(trx, transactionId);
  await assertUnused(trx, transactionId, order.locale);
  const { id: orderId, name, phone } = order;
  await dropOwnStrays(trx, transactionId, phone);
  await trx
    .insertInto("paymentClaims")
    .values({ orderId, state: "open", wallet, transactionId, amount, name, phone, note: "", at })
    .execute();
  return `Gave the transaction id ${transactionId}, for ${moneyText(amount)} sent by ${wallet}.`;
}
