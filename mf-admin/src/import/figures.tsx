import type { ImportReport } from "@poshak/admin-contracts/import";
import { formatNumber } from "poshak/shared/text/number";
import type { ReactElement } from "react";
import styles from "./import.module.css";

export function Figures({
  report,
  photos,
}: {
  report: ImportReport;
  photos?: number;
}): ReactElement {
  const figures = {
    New: report.created,
    Updated: report.updated,
    Variants: report.variants,
    "In stock": report.stock,
    ...(photos !== undefined && { Photos: photos }),
    Warnings: report.warnings.length,
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatNumber(figure, "en")}</dd>
        </div>
      ))}
    </dl>
  );
}
