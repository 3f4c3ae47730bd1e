import type { Label } from "@poshak/admin-contracts/packing";
import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import { memo, type NamedExoticComponent, type ReactElement } from "react";
import { counted } from "../../kit/counted";
import print from "../../orders/papers/print.module.css";
import { placeOf, taka } from "../../orders/wording";
import { type Bars, barsFor } from "./bars";
import styles from "./labels.module.css";
import type { Paper } from "./papers";
import type { Fit } from "./use-fits";

interface ParcelLabelProps extends Fit {
  label: Label;
  paper: Paper;
}

/** The amount and the barcode have their places. Only the words above them shrink to fit. */
export const ParcelLabel: NamedExoticComponent<ParcelLabelProps> = memo(
  function ParcelLabel(props) {
    const { label, paper, points, listsContents } = props;
    const { shop } = usePage();
    const contents = label.contents.replaceAll(" × ", "\u00a0×\u00a0");
    const pieces = counted(label.pieces, "piece");
    return (
      <article aria-label={`Label ${label.number}`} className={clsx(styles.label, print.thermal)}>
        <div
          data-words-of={label.number}
          className={styles.words}
          style={{ fontSize: `${points}pt` }}
        >
          <p className={styles.shop}>
            <span>
              From <strong>{shop.name}</strong>
            </span>
            <span>{shop.contacts.phone}</span>
          </p>
          <p className={styles.recipient}>
            <strong>{label.name}</strong>
            <strong>{label.phone}</strong>
          </p>
          <p>{placeOf(label)}</p>
          <p className={styles.contents}>
            {listsContents ? contents : `${pieces}, listed on the packing slip`}
          </p>
          <p className={styles.courier}>
            <strong>{label.courier ?? "Courier:"}</strong>
            {label.consignment && <strong>{label.consignment}</strong>}
          </p>
        </div>
        <p className={styles.collect}>
          <span>{`Parcel ${label.number}`}</span>
          <strong>
            {label.toCollect > 0 ? `Collect ${taka(label.toCollect)}` : "Collect nothing"}
          </strong>
        </p>
        <Barcode {...barsFor(label, paper)} />
      </article>
    );
  },
);

function Barcode({ code, pattern, barWidth }: Bars): ReactElement {
  const bars = [...pattern.matchAll(/1+/g)];
  return (
    <svg
      role="img"
      aria-label={`Barcode ${code}`}
      className={styles.barcode}
      width={`${pattern.length * barWidth}mm`}
      viewBox={`0 0 ${pattern.length} 1`}
      preserveAspectRatio="none"
    >
      <path d={bars.map(({ 0: bar, index }) => `M${index} 0h${bar.length}v1H${index}z`).join("")} />
    </svg>
  );
}
