import type { Poisha } from "poshak/shared/contracts/money";
import {
  advanceDue,
  asksAdvance,
  readTransactionId,
  type SendMoneyOffer,
  type SentMoney,
} from "poshak/shared/contracts/send-money";
import type { Bill } from "../checkout/bill";
import type { Draft } from "../checkout/draft";
import type { WalletDraft } from "./wallet-draft";

/** What the shopper is to send before ordering, and what they say they have sent. */
export interface Sending {
  offer: SendMoneyOffer | null;
  draft: WalletDraft;
  wallet: SendMoneyOffer["wallets"][number] | undefined;
  /** They chose to send the total. To the shop, that is still a cash order. */
  isWhole: boolean;
  /** Cash on delivery needs an advance, though its amount may wait for the city. */
  hasAdvance: boolean;
  /** What cash on delivery needs first, whether or not that is chosen. */
  advance: Poisha;
  /** Zero if nothing is to be sent. */
  amount: Poisha;
  /** The amount depends on where the order goes. */
  needsAddress: boolean;
  /** An amount that was asked for earlier, which they may have sent already. */
  earlier: Poisha | undefined;
  sent: SentMoney | null;
}

export function planSending(
  offer: SendMoneyOffer | null,
  draft: WalletDraft,
  { paymentMethod, cityId }: Draft,
  bill: Bill,
): Sending {
  const isCash = offer !== null && paymentMethod === "cod";
  const isWhole = isCash && draft.way === "whole";
  const isWaived = bill.isFree || bill.isCovered;
  const delivery = isWaived ? 0 : (bill.delivery ?? 0);
  const advance = offer ? advanceDue(offer.advanceIn, Number(cityId), delivery) : 0;
  const hasAdvance = bill.delivery === null ? offer?.advanceIn === "all" && !isWaived : advance > 0;
  const isKnown = isCash && (isWaived || bill.delivery !== null);
  const asked = isWhole ? bill.total : advance;
  const amount = isKnown ? asked : 0;

  const first = Number(draft.firstAsked);
  const earlier = first > 0 && first !== amount ? first : undefined;
  // Money that is no longer asked for, as when delivery has become free, still goes with the order.
  const keepsToFirst = draft.sent === "first" || amount === 0;
  // The shop takes no less than the advance, and staff confirm what really arrived.
  const said = earlier && earlier >= advance && keepsToFirst ? earlier : amount;
  const wallet = offer?.wallets.find(({ name }) => name === draft.wallet) ?? offer?.wallets[0];
  const transactionId = readTransactionId(draft.transactionId);
  const isSent = isCash && said > 0 && wallet && transactionId;
  const sent = isSent ? { wallet: wallet.name, transactionId, amount: said } : null;
  const needsAddress =
    isCash && !isWaived && (isWhole || sent !== null || asksAdvance(offer.advanceIn));
  return {
    offer,
    draft,
    wallet,
    isWhole,
    hasAdvance,
    advance,
    amount,
    needsAddress,
    earlier,
    sent,
  };
}
