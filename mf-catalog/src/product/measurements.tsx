import type { Measurement } from "poshak/shared/api/catalog-model";
import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import { type ReactElement, useId } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./details.module.css";

interface MeasurementsProps {
  measurements: Measurement[];
  note: string | undefined;
  chosenSize: string | undefined;
}

export function Measurements(props: MeasurementsProps): ReactElement | null {
  const { measurements, note, chosenSize } = props;
  const { product, buying, term } = useMessages();
  const { locale } = usePage();
  const id = useId();
  // The fullest measurement has the sizes in their order.
  const cells = [...measurements]
    .sort((a, b) => b.values.length - a.values.length)
    .flatMap(({ values }) => values);
  const sizes = [...new Set(cells.map(({ size }) => size))];
  if (sizes.length === 0 && !note) return null;

  const unit = cells[0]?.centimetres ? "centimetres" : "inches";
  const measureOf = ({ values }: Measurement, size: string): string =>
    localDigits(values.find((value) => value.size === size)?.[unit] ?? "–", locale);

  return (
    <div className={styles.part}>
      <h2 id={id} className={styles.title}>
        {product.measurements}
      </h2>
      {sizes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard
        <section aria-labelledby={id} tabIndex={0} className={styles.scroller}>
          <table className={styles.table}>
            <caption>{product.measuredIn[unit]}</caption>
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
                    <td key={measurement.type}>{measureOf(measurement, size)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      {note && <p className={styles.text}>{note}</p>}
    </div>
  );
}
