import type { ReactElement } from "react";
import pickers from "../buying/pickers.module.css";
import styles from "./size-help-dialogs.module.css";

interface OptionsProps<Value extends string> {
  legend: string;
  name: string;
  values: readonly Value[];
  chosen: Value | undefined;
  error?: string | undefined;
  labelOf(value: Value): string;
  onChoose(value: Value): void;
}

/** Radio buttons that look like the page's sizes. */
export function Options<Value extends string>(props: OptionsProps<Value>): ReactElement {
  const { legend, name, values, chosen, error, labelOf, onChoose } = props;
  return (
    <fieldset>
      <legend className={styles.legend}>{legend}</legend>
      <div className={pickers.options}>
        {values.map((value) => (
          <label key={value} className={pickers.option}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <span className={pickers.box}>{labelOf(value)}</span>
          </label>
        ))}
      </div>
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </fieldset>
  );
}
