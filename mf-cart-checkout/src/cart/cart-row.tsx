import clsx from "clsx";
import { X } from "lucide-react";
import type { CartLine } from "poshak/shared/cart/line";
import { lineTotal } from "poshak/shared/cart/totals";
import type { Poisha } from "poshak/shared/contracts/money";
import { productPath } from "poshak/shared/contracts/product-path";
import { cart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Picture } from "poshak/shared/ui/picture";
import { Price } from "poshak/shared/ui/price";
import { QuantityStepper } from "poshak/shared/ui/quantity-stepper";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { Link } from "react-router-dom";
import { describeLine } from "../lines/describe-line";
import { hasChanged, LineNotes } from "../lines/line-notes";
import { useMessages } from "../messages/use-messages";
import styles from "./cart-table.module.css";

interface CartRowProps {
  line: CartLine;
  oldPrice: Poisha | undefined;
  onGone(): void;
}

export function CartRow({ line, oldPrice, onGone }: CartRowProps): ReactElement {
  const t = useMessages();
  const { locale } = usePage();

  function increase(): void {
    const outcome = cart.increase(line);
    if (outcome.ok) return;
    toast.error(t.line.onlyAvailable(formatNumber(outcome.available, locale)), { id: "stock" });
  }

  function decrease(): void {
    cart.decrease(line);
    if (line.quantity === 1) onGone();
  }

  function remove(): void {
    cart.remove(line);
    onGone();
  }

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
      {hasChanged(line, oldPrice) && (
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
  const colour = line.color ? `?${new URLSearchParams({ colour: line.color })}` : "";
  return (
    <div className={styles.info}>
      <Picture src={line.imageUrl} alt="" sizes="96px" className={styles.picture} />
      <div className={styles.words}>
        {line.sku ? (
          <Link to={productPath(line.name, line.sku) + colour} className={styles.name}>
            {line.name}
          </Link>
        ) : (
          <span className={styles.name}>{line.name}</span>
        )}
        {line.color && <p className={styles.colour}>{term(line.color)}</p>}
      </div>
    </div>
  );
}
