import { type Poisha, wholeTaka } from "./money";
import { toLatinDigits } from "./phone";

export const WALLETS = ["bKash", "Nagad", "Rocket"] as const;
export type Wallet = (typeof WALLETS)[number];

/** Long enough for a wallet's whole message, which people paste. */
export const MAX_TYPED_ID = 400;

/** A shopper's word that they have sent money to one of the shop's wallets. */
export interface SentMoney {
  wallet: Wallet;
  transactionId: string;
  amount: Poisha;
}

/** The districts whose cash orders pay the delivery charge first, by id. */
export type AdvanceDistricts = "all" | number[];

export interface SendMoneyOffer {
  wallets: { name: Wallet; number: string }[];
  advanceIn: AdvanceDistricts;
  /** In a preview, whose orders are tests that nobody should pay for. */
  isTest: boolean;
}

const LABELLED = /\b(?:TRX|TXN|TRANSACTION) ?ID\b[\s:#.]*([A-Z\d]{8,12})\b/;
const SEPARATORS = /[\s\p{Pd}\p{Cf}]/gu;

/** A transaction id, however it was typed or pasted, in capitals and digits; otherwise undefined. */
export function readTransactionId(typed: string): string | undefined {
  const text = toLatinDigits(typed.normalize("NFKC")).toUpperCase();
  const id = LABELLED.exec(text)?.[1] ?? text.replace(SEPARATORS, "");
  return /^[A-Z\d]{8,12}$/.test(id) ? id : undefined;
}

/** What a cash order must send first. `delivery` is what is left of the charge after any coupon. */
export function advanceDue(
  advanceIn: AdvanceDistricts,
  cityId: number | null | undefined,
  delivery: Poisha,
): Poisha {
  const isAsked = advanceIn === "all" || advanceIn.some((id) => id === cityId);
  return isAsked ? wholeTaka(delivery) : 0;
}

export function asksAdvance(advanceIn: AdvanceDistricts): boolean {
  return advanceIn === "all" || advanceIn.length > 0;
}
