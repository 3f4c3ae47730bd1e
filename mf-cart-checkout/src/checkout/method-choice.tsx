import clsx from "clsx";
import { Banknote, CreditCard, Smartphone } from "lucide-react";
import { PAYMENT_METHODS, type PaymentMethod } from "poshak/shared/contracts/order-states";
import { usePage } from "poshak/shared/runtime/page-context";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { isMethodOn, unavailableMessage } from "./form-rules";
import styles from "./method-choice.module.css";
import type { Checkout } from "./use-checkout";

const ICONS = { cod: Banknote, sslcommerz: Smartphone, stripe: CreditCard };

/** A method that is off still answers a tap, to say why it cannot be chosen. */
export function MethodChoice({ checkout }: { checkout: Checkout }): ReactElement {
  const t = useMessages().methods;
  const { shop } = usePage();
  const error = checkout.errors.paymentMethod;

  function choose(method: PaymentMethod): void {
    if (isMethodOn(method, shop)) checkout.edit({ paymentMethod: method });
    else toast.error(unavailableMessage(method, shop, t), { id: "method-off" });
  }

  return (
    <RadioGroup legend={t.heading} error={error}>
      {PAYMENT_METHODS.map((method) => {
        const on = isMethodOn(method, shop);
        const Icon = ICONS[method];
        const checked = on && checkout.draft.paymentMethod === method;
        return (
          <Radio
            key={method}
            name="paymentMethod"
            value={method}
            checked={checked}
            onChange={() => choose(method)}
            data-problem={error && on ? "" : undefined}
            className={clsx(styles.method, checked && styles.chosen, !on && styles.off)}
            label={
              <span className={styles.label}>
                <span className={styles.name}>{t[method]}</span>
                <span className={styles.text}>{on ? t[`${method}Text`] : t.off}</span>
                <Icon size={22} className={styles.icon} />
              </span>
            }
          />
        );
      })}
    </RadioGroup>
  );
}
