import clsx from "clsx";
import { X } from "lucide-react";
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
import { hasChanged, LineNotes } from "../lines/line-notes";
import { useLineActions } from "../lines/use-line-actions";
import { useMessages } from "../messages/use-messages";
import styles from "./cart-table.module.css";

interface CartRowProps {
  line: CartLine;
  oldPrice: Poisha | undefined;
  onGone(): void;
}

export function CartRow({ line, oldPrice, onGone }: CartRowProps): ReactElement {
  const t = useMessages();
  const { increase, decrease, remove } = useLineActions(line, onGone);

  return (
    <tbody className={styles.line}>
      <tr className={styles.row}>
        <td className={styles.product}>
          <ProductInfo line={line} />
        </td>
        <td
          className={clsx(styles.price, line.quantity === 1 && styles.single)}
          data-each={t.cart.each}
        >
          <Price amount={line.price} />
        </td>
        <td className={styles.size} data-label={t.cart.size}>
          {t.term(line.size)}
        </td>
        <td className={styles.quantity}>
          <QuantityStepper
            value={line.quantity}
            label={t.cart.quantityOf(describeLine(line))}
            decreaseLabel={t.cart.decrease}
            increaseLabel={t.cart.increase}
            onDecrease={decrease}
            onIncrease={increase}
          />
        </td>
        <td className={styles.total}>
          <Price amount={lineTotal(line)} />
        </td>
        <td className={styles.remove}>
          <IconButton label={t.cart.removeItem(describeLine(line))} onClick={remove}>
            <X size={18} />
          </IconButton>
        </td>
      </tr>
      {(hasChanged(line, oldPrice) || line.formerSize !== undefined) && (
        <tr className={styles.notes}>
          <td colSpan={6}>
            <LineNotes line={line} oldPrice={oldPrice} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

function ProductInfo({ line }: { line: CartLine }): ReactElement {
  const { term } = useMessages();
  return (
    <div className={styles.info}>
      <Picture src={line.imageUrl} alt="" sizes="96px" className={styles.picture} />
      <div className={styles.words}>
        <LineName line={line} className={styles.name} />
        {line.color && <p className={styles.colour}>{term(line.color)}</p>}
      </div>
    </div>
  );
}
