import clsx from "clsx";
import { Minus, Plus } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { formatNumber } from "../text/number";
import { IconButton } from "./icon-button";
import styles from "./quantity-stepper.module.css";

interface QuantityStepperProps {
  value: number;
  /** The name of the group: "Quantity of Oxford Shirt". */
  label: string;
  decreaseLabel: string;
  increaseLabel: string;
  /** Neither button is ever disabled: the caller applies the limits and says why. */
  onDecrease(): void;
  onIncrease(): void;
  className?: string;
}

export function QuantityStepper(props: QuantityStepperProps): ReactElement {
  const { locale } = usePage();
  return (
    <fieldset aria-label={props.label} className={clsx(styles.stepper, props.className)}>
      <IconButton label={props.decreaseLabel} className={styles.step} onClick={props.onDecrease}>
        <Minus size={16} />
      </IconButton>
      <output className={styles.value}>{formatNumber(props.value, locale)}</output>
      <IconButton label={props.increaseLabel} className={styles.step} onClick={props.onIncrease}>
        <Plus size={16} />
      </IconButton>
    </fieldset>
  );
}
