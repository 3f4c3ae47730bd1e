import type { SentMoney } from "poshak/shared/contracts/send-money";
import { readTransactionId } from "poshak/shared/contracts/send-money";
import { createDraft, type DraftStore } from "poshak/shared/forms/draft";

const blank = {
  /** `whole` if the shopper chose to send the total. */
  way: "",
  wallet: "",
  transactionId: "",
  /** The poisha that were asked for when the shopper first took up the steps. */
  firstAsked: "",
  /** `first` if they say that they sent that, and not what is asked for now. */
  sent: "",
  /** The id that the last order to be sent carried. */
  ordered: "",
};

export type WalletDraft = typeof blank;

/** Apart from the form's draft, since an id must outlive any order that does not carry it. */
export const walletDraft: DraftStore<WalletDraft> = createDraft("send-money", blank);

export function noteOrdered(sent: SentMoney | null | undefined): void {
  walletDraft.edit({ ordered: sent?.transactionId ?? "" });
}

/** Call it once the last order that was sent is known to be placed. */
export function forgetOrdered(): void {
  const { transactionId, ordered } = walletDraft.get();
  const id = readTransactionId(transactionId);
  if (!id || id === ordered) walletDraft.clear();
  else walletDraft.edit({ way: "" });
}
