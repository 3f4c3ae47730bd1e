import { usePage } from "poshak/shared/runtime/page-context";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";

/** The contact page leaves out a card that it has nothing for, which an owner would not notice. */
export function ContactsNotice(): ReactElement | null {
  const { phone, email } = usePage().shop.contacts;
  if (phone || email) return null;
  return (
    <Notice tone="warning">
      Shoppers see no phone number or e-mail address for the shop. Add them under Settings.
    </Notice>
  );
}
