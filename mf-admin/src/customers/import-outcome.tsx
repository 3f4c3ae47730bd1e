import type { CustomerReport } from "@poshak/admin-contracts/customers";
import { formatNumber } from "poshak/shared/text/number";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement, ReactNode } from "react";
import { Warnings } from "../import/warnings";
import { Actions, Panel } from "../kit/layout";
import styles from "./customers.module.css";

interface OutcomeProps {
  title: string;
  text: string;
  report: CustomerReport;
  /** The next step's button. */
  children: ReactNode;
}

/** The page shortens long lists of rows, and this has every one. */
function saveWarnings({ warnings }: CustomerReport): void {
  const lines = warnings.map(({ row, message }) => `Row ${row}: ${message}\r\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "text/plain" }));
  link.download = "customer-warnings.txt";
  link.click();
  URL.revokeObjectURL(link.href);
}

export function ImportOutcome({ title, text, report, children }: OutcomeProps): ReactElement {
  const counts = {
    "New customers": report.added,
    "Known, with new details": report.completed,
    "Known, unchanged": report.unchanged,
    "Rows skipped": report.skipped,
    "New subscribers": report.subscribed,
  };
  return (
    <>
      <Panel title={title} text={text}>
        <dl className={styles.lines}>
          {Object.entries(counts).map(([label, count]) => (
            <div key={label} className={styles.split}>
              <dt>{label}</dt>
              <dd>{formatNumber(count, "en")}</dd>
            </div>
          ))}
        </dl>
        <Actions>
          {children}
          {report.warnings.length > 0 && (
            <Button variant="quiet" onClick={() => saveWarnings(report)}>
              Download warnings
            </Button>
          )}
        </Actions>
      </Panel>
      <Warnings warnings={report.warnings} />
    </>
  );
}
