import {
  CardCvcElement,
  type CardCvcElementProps,
  CardExpiryElement,
  CardNumberElement,
} from "@stripe/react-stripe-js";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { useMessages } from "../../messages/use-messages";
import styles from "./card-fields.module.css";

/** Stripe draws these three in its own frames, which the page's tokens do not reach. */
function fieldOptions(): NonNullable<CardCvcElementProps["options"]> {
  const color = getComputedStyle(document.body).color;
  return {
    style: { base: { color, fontSize: "16px", lineHeight: "24px" } },
    classes: { focus: styles.focused, invalid: styles.invalid },
  };
}

export function CardFields(): ReactElement {
  const t = useMessages().payment;
  const [options] = useState(fieldOptions);
  return (
    <div className={styles.fields}>
      <TextField
        name="holder"
        label={t.holder}
        autoComplete="cc-name"
        maxLength={100}
        className={styles.wide}
      />
      <div className={styles.wide}>
        <label htmlFor="card-number" className={styles.label}>
          {t.number}
        </label>
        <CardNumberElement id="card-number" className={styles.control} options={options} />
      </div>
      <div>
        <label htmlFor="card-expiry" className={styles.label}>
          {t.expiry}
        </label>
        <CardExpiryElement id="card-expiry" className={styles.control} options={options} />
      </div>
      <div>
        <label htmlFor="card-cvc" className={styles.label}>
          {t.cvc}
        </label>
        <CardCvcElement id="card-cvc" className={styles.control} options={options} />
      </div>
    </div>
  );
}
