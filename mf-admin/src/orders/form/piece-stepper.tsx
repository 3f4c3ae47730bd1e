import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { QuantityStepper } from "poshak/shared/ui/quantity-stepper";
import type { ReactElement } from "react";

interface PieceStepperProps {
  label: string;
  value: number;
  most?: number;
  onChange(value: number): void;
}

export function PieceStepper(props: PieceStepperProps): ReactElement {
  const { label, value, most = ORDER_LIMITS.quantity, onChange } = props;
  return (
    <QuantityStepper
      label={label}
      value={value}
      decreaseLabel="One less"
      increaseLabel="One more"
      onDecrease={() => onChange(Math.max(value - 1, 0))}
      onIncrease={() => onChange(Math.min(value + 1, most))}
    />
  );
}
