import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import { normalisePhone } from "poshak/shared/contracts/phone";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Messages } from "../messages/en";
import type { Draft } from "./draft";
import { isMethodOn } from "./methods";

export type FormErrors = Partial<Record<keyof Draft | "terms" | "sent", string>>;

/** Paying online needs both: the total must be final, and the providers ask for them. */
export function requiredFields(
  draft: Draft,
  shop: Shop,
  sendsMoney = false,
): { email: boolean; address: boolean } {
  const online = draft.paymentMethod !== "cod" && isMethodOn(draft.paymentMethod, shop);
  return {
    email: shop.checkout.emailRequired || online,
    address: shop.checkout.addressRequired || online || sendsMoney,
  };
}

export function findErrors(
  draft: Draft,
  agreed: boolean,
  shop: Shop,
  t: Messages["errors"],
  sendsMoney = false,
): FormErrors {
  const required = requiredFields(draft, shop, sendsMoney);
  const email = draft.email.trim();
  const errors: FormErrors = {};
  if (!draft.fullName.trim()) errors.fullName = t.fullName;
  if (!email && required.email) errors.email = t.email;
  if (email && !EMAIL_PATTERN.test(email)) errors.email = t.emailShape;
  if (!draft.phone.trim()) errors.phone = t.phone;
  // Another backend may deliver abroad, so it judges the number itself.
  else if (shop.features.extras && !normalisePhone(draft.phone)) errors.phone = t.phoneShape;
  if (required.address && !draft.cityId) errors.cityId = t.city;
  if (required.address && !draft.address1.trim()) errors.address1 = t.address;
  if (!isMethodOn(draft.paymentMethod, shop)) errors.paymentMethod = t.method;
  if (!agreed) errors.terms = t.terms;
  return errors;
}
