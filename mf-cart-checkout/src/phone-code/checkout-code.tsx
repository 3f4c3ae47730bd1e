import { normalisePhone } from "poshak/shared/contracts/phone";
import type { ReactElement, RefObject } from "react";
import { flushSync } from "react-dom";
import type { Checkout } from "../checkout/use-checkout";
import { AskForCode } from "./ask-for-code";
import { forgetCode } from "./awaited-code";

interface CheckoutCodeProps {
  checkout: Checkout;
  form: RefObject<HTMLFormElement | null>;
}

/** The code step of an order that is still a form. */
export function CheckoutCode({ checkout, form }: CheckoutCodeProps): ReactElement {
  function change(): void {
    flushSync(forgetCode);
    form.current?.querySelector<HTMLElement>('[name="phone"]')?.focus();
  }
  return (
    <AskForCode
      step={checkout.codeStep}
      busy={checkout.busy}
      hasPaid={checkout.sending.sent !== null}
      answer={async (answer) => form.current && checkout.answerCode(form.current, answer)}
      number={{ phone: normalisePhone(checkout.draft.phone) ?? "", change }}
    />
  );
}
