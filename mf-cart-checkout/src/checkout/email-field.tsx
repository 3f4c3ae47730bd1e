import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ComponentProps, type ReactElement, useRef, useState } from "react";
import { useMessages } from "../messages/use-messages";
import { likelyDomain } from "./likely-domain";

type EmailFieldProps = Omit<ComponentProps<typeof TextField>, "label" | "value"> & {
  value: string;
  onMend(email: string): void;
};

/** Offers to mend a mistyped domain. The address is still taken as typed. */
export function EmailField({ onMend, ...field }: EmailFieldProps): ReactElement {
  const t = useMessages().checkout;
  const input = useRef<HTMLInputElement>(null);
  const [typing, setTyping] = useState(false);
  const domain = likelyDomain(field.value);
  const mended = field.value.replace(/@.*/, `@${domain}`);
  const halfTyped = typing && mended.startsWith(field.value);

  function mend(): void {
    onMend(mended);
    input.current?.focus();
  }

  return (
    <TextField
      {...field}
      ref={input}
      label={t.email}
      type="email"
      autoComplete="email"
      maxLength={ORDER_LIMITS.email}
      onFocus={() => setTyping(true)}
      onBlur={() => setTyping(false)}
      hint={
        domain &&
        !halfTyped && (
          <Button variant="quiet" size="small" onClick={mend}>
            {t.didYouMean(domain)}
          </Button>
        )
      }
    />
  );
}
