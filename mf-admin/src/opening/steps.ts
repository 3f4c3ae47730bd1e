import type { OpeningStep } from "@poshak/admin-contracts/opening";

export const STEP_TITLES: Record<OpeningStep, string> = {
  name: "Name and logo",
  contacts: "Contacts",
  products: "Products",
  delivery: "Delivery",
  policies: "Policies",
  mail: "Mail",
  payment: "Payment",
  "test-order": "A test order",
  backup: "A backup",
};

export const DONE_ELSEWHERE: Partial<Record<OpeningStep, string>> = {
  contacts: "/admin/settings",
  products: "/admin/products",
};

export function stepPath(step: OpeningStep): string {
  return DONE_ELSEWHERE[step] ?? `/admin/opening/${step}`;
}
