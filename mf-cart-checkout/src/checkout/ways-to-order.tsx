import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import type { MouseEvent, ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { CallLink, WORTH_A_CALL } from "../summary/call-link";
import layout from "../summary/columns.module.css";
import { offeredMethods } from "./methods";
import type { Checkout } from "./use-checkout";

/** What a shopper can do about an order that the shop will not take as it is. */
export function WaysToOrder({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useMessages().payment;
  const { shop } = usePage();
  const code = checkout.refusal?.code;
  const online = code === "cash-limit" ? offeredMethods(shop).find(({ on }) => on) : undefined;
  if (!WORTH_A_CALL.includes(code) || !(online || shop.contacts.phone)) return null;

  /** Only chooses the method, and shows that: the shopper may prefer another. */
  function choose({ currentTarget }: MouseEvent<HTMLButtonElement>, paymentMethod: string): void {
    const radio = `[name="paymentMethod"][value="${paymentMethod}"]`;
    currentTarget.form?.querySelector<HTMLElement>(radio)?.focus();
    checkout.edit({ paymentMethod });
  }

  return (
    <div className={layout.actions}>
      {online && (
        <Button variant="secondary" block onClick={(event) => choose(event, online.id)}>
          {t.payOnline}
        </Button>
      )}
      <CallLink />
    </div>
  );
}
