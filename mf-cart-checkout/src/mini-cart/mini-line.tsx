import { Trash2 } from "lucide-react";
import type { CartLine } from "poshak/shared/cart/line";
import { lineTotal } from "poshak/shared/cart/totals";
import type { Poisha } from "poshak/shared/contracts/money";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Picture } from "poshak/shared/ui/picture";
import { Price } from "poshak/shared/ui/price";
import { QuantityStepper } from "poshak/shared/ui/quantity-stepper";
import type { ReactElement } from "react";
import { describeLine } from "../lines/describe-line";
import { LineName } from "../lines/line-name";
import { LineNotes } from "../lines/line-notes";
import { useLineActions } from "../lines/use-line-actions";
import { useMessages } from "../messages/use-messages";
import styles from "./mini-cart.module.css";

interface MiniLineProps {
  line: CartLine;
  oldPrice: Poisha | undefined;
  onGone(): void;
}

export function MiniLine({ line, oldPrice, onGone }: MiniLineProps): ReactElement {
  const t = useMessages();
  const { increase, decrease, remove } = useLineActions(line, onGone);
  const details = [line.color && t.term(line.color), t.line.size(t.term(line.size))];
  return (
    <li className={styles.line}>
      <Picture src={line.imageUrl} alt="" sizes="96px" className={styles.picture} />
      <div>
        <LineName line={line} className={styles.name} />
        <p className={styles.small}>{details.filter(Boolean).join(" · ")}</p>
      </div>
      <Price amount={lineTotal(line)} />
      <QuantityStepper
        value={line.quantity}
        label={t.cart.quantityOf(describeLine(line))}
        decreaseLabel={t.cart.decrease}
        increaseLabel={t.cart.increase}
        onDecrease={decrease}
        onIncrease={increase}
        className={styles.quantity}
      />
      <IconButton
        label={t.cart.removeItem(describeLine(line))}
        className={styles.remove}
        onClick={remove}
      >
        <Trash2 size={18} />
      </IconButton>
      <LineNotes line={line} oldPrice={oldPrice} />
    </li>
  );
}
