import { toPoisha } from "poshak/shared/contracts/money";
import type { Exchangeable } from "poshak/shared/contracts/order-requests";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { SelectField } from "poshak/shared/ui/field";
import { Picture } from "poshak/shared/ui/picture";
import { type ReactElement, useId } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import styles from "./requests.module.css";
import { useWords } from "./use-words";

export interface Wanted {
  sizeId: number;
  quantity: number;
}

interface ExchangeLineProps {
  line: Exchangeable;
  /** Undefined while the shopper keeps these pieces. */
  wanted: Wanted | undefined;
  error: string | undefined;
  onChange(wanted: Wanted | undefined): void;
}

export function ExchangeLine({ line, wanted, error, onChange }: ExchangeLineProps): ReactElement {
  const { term } = useMessages();
  const t = useWords().exchange;
  const { locale } = usePage();
  const id = useId();
  const counts = Array.from({ length: line.quantity }, (_, index) => index + 1);

  function labelOf({
    sizeId,
    colour,
    size,
    inStock,
    extra,
  }: Exchangeable["choices"][number]): string {
    const difference = formatMoney(toPoisha(Math.abs(extra)), locale);
    const notes = inStock
      ? [
          sizeId === line.sizeId && t.same,
          extra > 0 && t.dearer(difference),
          extra < 0 && t.cheaper(difference),
        ]
      : [t.soldOut];
    return [`${term(colour)}, ${term(size)}`, ...notes].filter(Boolean).join(" · ");
  }

  function choose(sizeId: number): void {
    onChange(sizeId ? { sizeId, quantity: wanted?.quantity ?? 1 } : undefined);
  }

  return (
    <fieldset aria-labelledby={id} className={styles.line}>
      <Picture src={line.picture} alt="" sizes="56px" />
      <div id={id}>
        <p>{(locale === "bn" && line.nameBn) || line.name}</p>
        <p className={section.small}>{`${term(line.colour)}, ${term(line.size)}`}</p>
      </div>
      <SelectField
        label={t.instead}
        className={styles.whole}
        value={wanted?.sizeId ?? ""}
        hint={line.choices.some(({ inStock }) => inStock) ? undefined : t.noChoice}
        error={error}
        onChange={({ target }) => choose(Number(target.value))}
      >
        <option value="">{t.keep}</option>
        {line.choices.map((choice) => (
          <option key={choice.sizeId} value={choice.sizeId} disabled={!choice.inStock}>
            {labelOf(choice)}
          </option>
        ))}
      </SelectField>
      {wanted && line.quantity > 1 && (
        <SelectField
          label={t.howMany}
          className={styles.whole}
          value={wanted.quantity}
          onChange={({ target }) => onChange({ ...wanted, quantity: Number(target.value) })}
        >
          {counts.map((count) => (
            <option key={count} value={count}>
              {formatNumber(count, locale)}
            </option>
          ))}
        </SelectField>
      )}
    </fieldset>
  );
}
