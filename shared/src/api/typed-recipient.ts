import type { SettleAttempt } from "../contracts/order-attempt";

/** Who an order is for, as the checkout form has it. */
export interface TypedRecipient {
  fullName: string;
  email: string;
  phone: string;
  cityId: number | undefined;
  /** Only for a shop with `features.extras`. */
  thana?: string | undefined;
  zip: string;
  address1: string;
  address2: string;
  note: string;
}

export function recipientOf(typed: TypedRecipient): NonNullable<SettleAttempt["corrected"]> {
  const { fullName: name, email, phone, cityId = null, zip: postcode, note } = typed;
  const lines = [typed.address1.trim(), typed.address2.trim()];
  const address = lines.filter(Boolean).join(", ");
  const thana = typed.thana?.trim() || undefined;
  return { name, email, phone, address, thana, cityId, postcode, note };
}
