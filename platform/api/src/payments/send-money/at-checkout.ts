import { deliveryToBeAdded } from "@poshak/admin-contracts/order-balance";
import { asksAdvance, type SentMoney } from "poshak/shared/contracts/send-money";
import { formatMoney } from "poshak/shared/text/money";
import { fieldRefusal, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { moneyText } from "../../orders/money-text";
import { addToHistory } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { advanceOf, type Delivery } from "./advance";
import { assertUnused, openClaim } from "./open-claim";
import { type Offer, readOffer } from "./settings";
import { checkedId } from "./transaction-ids";
import { WORDS } from "./words";

/** Null if the shopper sent nothing, and undefined if their checkout knows nothing of Send Money. */
export type Sent = SentMoney | null | undefined;

type NewOrder = Delivery &
  Pick<
    Order,
    "paymentMethod" | "subtotal" | "freeDeliveryFrom" | "deliveryIsFree" | "locale" | "isTest"
  >;

/** What a new order's row starts with, so that its first mail already speaks of the claim. */
export function claimTerms(sent: Sent): Partial<Pick<Order, "claimState" | "claimAmount">> {
  return sent ? { claimState: "open", claimAmount: sent.amount } : {};
}

/**
 * Refuses an order that lacks its advance, or whose claim cannot be taken. A checkout that cannot
 * ask for an advance may still sell: this then gives the reason to put its order on hold.
 */
export async function checkSentMoney(
  trx: Database,
  order: NewOrder,
  sent: Sent,
): Promise<string[]> {
  if (order.paymentMethod !== "cod") {
    if (!sent) return [];
    const message = "Money that was sent goes with cash on delivery, not with an online payment.";
    throw fieldRefusal("method-unavailable", "paymentMethod", message);
  }
  const offer = await readOffer(trx);
  const advance = advanceOf(offer, order);
  const lacksCity = deliveryToBeAdded(order) && !order.deliveryIsFree;
  const needsCity = lacksCity && (!!sent || (!!offer && asksAdvance(offer.advanceIn)));
  if (sent === undefined) return advance > 0 || needsCity ? [notAsked(advance)] : [];

  if (needsCity) throw fieldRefusal("invalid-details", "cityId", "Select a city");
  if (advance > (sent?.amount ?? 0)) {
    const message = WORDS[order.locale].advance(formatMoney(advance, order.locale));
    throw new Refusal("advance-required", message);
  }
  if (!sent) return [];
  checkSent(order, sent, offer);
  const id = checkedId(sent.transactionId, order.locale);
  if (!order.isTest) await assertUnused(trx, id, order.locale);
  return [];
}

/** Opens the claim that `checkSentMoney` has passed, unless another order has just taken its id. */
export async function takeSentMoney(
  trx: Database,
  order: Order,
  sent: Sent,
  by: By,
): Promise<void> {
  if (!sent || order.isTest) return;
  const checked = { ...sent, transactionId: checkedId(sent.transactionId, order.locale) };
  await addToHistory(trx, order, await openClaim(trx, order, checked, by.at), by);
}

function notAsked(advance: number): string {
  const charge = advance > 0 ? `its delivery charge of ${moneyText(advance)}` : "a delivery charge";
  return `Its checkout could not ask for ${charge} in advance. Ask the customer for it.`;
}

function checkSent(order: NewOrder, sent: SentMoney, offer: Offer | undefined): void {
  if (!offer?.wallets.some(({ name }) => name === sent.wallet)) {
    throw new Refusal("wallet-unavailable", WORDS[order.locale].walletOff(sent.wallet));
  }
  if (sent.amount <= 0) {
    const message = "The amount sent must be more than nothing.";
    throw new Refusal("invalid-details", message);
  }
}
