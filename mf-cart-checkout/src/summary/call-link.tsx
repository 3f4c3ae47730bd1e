import { usePage } from "poshak/shared/runtime/page-context";
import { telephoneLink } from "poshak/shared/text/contact-address";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

/** The refusals after which the shop may still take the order by phone. */
export const WORTH_A_CALL: (string | undefined)[] = [
  "cash-limit",
  "advance-required",
  "transaction-id-used",
  "too-many-unpaid-orders",
  "too-many-open-orders",
  "phone-blocked",
  "too-many-codes",
];

/** Nothing, for a shop that gives no phone number. */
export function CallLink(): ReactElement | null {
  const t = useMessages().checkout;
  const { phone } = usePage().shop.contacts;
  if (!phone) return null;
  return (
    <LinkButton to={telephoneLink(phone)} variant="secondary" block>
      {t.callUs}
    </LinkButton>
  );
}
