import type { Measurement } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import { type ReactElement, useId } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./details.module.css";

interface MeasurementsProps {
  measurements: Measurement[];
  chosenSize: string | undefined;
}

export function Measurements({ measurements, chosenSize }: MeasurementsProps): ReactElement | null {
  const { product, buying, term } = useMessages();
  const { locale } = usePage();
  const id = useId();
  const sizes = [...new Set(measurements.flatMap(({ values }) => values.map(({ size }) => size)))];
  if (sizes.length === 0) return null;

  const inchesOf = ({ values }: Measurement, size: string): string =>
    localDigits(values.find((value) => value.size === size)?.inches ?? "–", locale);

  return (
    <div className={styles.part}>
      <h2 id={id} className={styles.title}>
        {product.measurements}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard */}
      <section aria-labelledby={id} tabIndex={0} className={styles.scroller}>
        <table className={styles.table}>
          <caption>{product.inInches}</caption>
          <thead>
            <tr>
              <th scope="col">{buying.size}</th>
              {measurements.map(({ type }) => (
                <th key={type} scope="col">
                  {term(type)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sizes.map((size) => (
              <tr key={size} className={size === chosenSize ? styles.chosen : undefined}>
                <th scope="row">{term(size)}</th>
                {measurements.map((measurement) => (
                  <td key={measurement.type}>{inchesOf(measurement, size)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
