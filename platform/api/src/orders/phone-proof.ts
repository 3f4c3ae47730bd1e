import type { PhoneProof } from "@poshak/admin-contracts/phone-proof";
import type { Locale } from "poshak/shared/contracts/locale";
import type { CodeAnswer } from "poshak/shared/contracts/sms-code";
import type { ApiContext } from "../kernel/context";
import type { Order } from "./tables";

export interface ProofRequest extends CodeAnswer {
  /** As `01XXXXXXXXX`. */
  phone: string;
  locale: Locale;
  network: string;
  /** The shopper says that they have sent money, so the order is held and not refused. */
  hasPaid?: boolean;
}

/** Refuses while a code is wanted. Call it outside a transaction. */
export type ProvePhone = (
  context: ApiContext,
  order: Order,
  request: Omit<ProofRequest, "phone" | "locale">,
) => Promise<PhoneProof | null>;

/** Anyone can leave the code out, so such an order goes nowhere until staff have looked. */
export function holdsFor(proof: PhoneProof | null): string[] {
  if (proof !== "skipped") return [];
  return ["It came without the SMS code that the shop asks for. Call the phone first."];
}
