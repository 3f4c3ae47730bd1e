import type { CartLine } from "poshak/shared/cart/line";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import { QuantityStepper } from "poshak/shared/ui/quantity-stepper";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import type { Piece } from "../checkout/basket";
import { describeLine } from "../lines/describe-line";
import { useMessages } from "../messages/use-messages";
import styles from "./piece-quantity.module.css";

export function PieceQuantity({ line, piece }: { line: CartLine; piece: Piece }): ReactElement {
  const t = useMessages();
  const { locale } = usePage();
  const { quantity, stock } = line;

  function increase(): void {
    if (quantity < stock) piece.setQuantity(quantity + 1);
    else toast.error(t.line.onlyAvailable(formatNumber(stock, locale)), { id: "stock" });
  }

  return (
    <QuantityStepper
      value={quantity}
      label={t.cart.quantityOf(describeLine(line))}
      decreaseLabel={t.cart.decrease}
      increaseLabel={t.cart.increase}
      onDecrease={() => piece.setQuantity(Math.max(quantity - 1, 1))}
      onIncrease={increase}
      className={styles.quantity}
    />
  );
}
