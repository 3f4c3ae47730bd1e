import clsx from "clsx";
import { earlyChoice } from "poshak/shared/page/early";
import { type ReactElement, useId } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./pickers.module.css";
import type { Choice } from "./use-choice";

const FEW = 5;

interface SizePickerProps {
  choice: Choice;
  /** The id of a form that needs a `size`. */
  form?: string | undefined;
}

export function SizePicker({ choice, form }: SizePickerProps): ReactElement {
  const { buying, term } = useMessages();
  const group = useId();
  const stock = choice.size?.stock ?? 0;
  const stockNote = stock <= FEW ? buying.fewLeft(stock) : buying.inStock(stock);

  return (
    <fieldset
      ref={choice.sizesRef}
      className={clsx(styles.sizes, choice.needsSize && styles.missing)}
    >
      <legend className={clsx(styles.legend, styles.label)}>{buying.size}</legend>
      <p className={clsx(styles.stock, stock <= FEW && styles.few)} aria-live="polite">
        {choice.size && stock > 0 ? `${term(choice.size.name)} · ${stockNote}` : ""}
      </p>
      <div className={styles.options}>
        {choice.colour?.sizes.map((size) => (
          <label key={size.name} className={styles.option}>
            <input
              type="radio"
              name={form ? "size" : group}
              form={form}
              required={Boolean(form)}
              value={size.name}
              aria-label={size.stock > 0 ? undefined : buying.soldOutSize(term(size.name))}
              disabled={size.stock === 0}
              checked={size === choice.size}
              onChange={({ nativeEvent }) =>
                choice.chooseSize(size.name, (nativeEvent as UIEvent).detail > 0)
              }
              {...earlyChoice({ size: size.name, price: size.price, stock: size.stock })}
            />
            <span className={styles.box}>{term(size.name)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
