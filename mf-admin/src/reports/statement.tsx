import {
  FIGURE_NAMES,
  PROFIT_TERMS,
  SALES_TERMS,
  type Term,
} from "@poshak/admin-contracts/report-figures";
import type { Figures, Report } from "@poshak/admin-contracts/reports";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import { Panel } from "../kit/layout";
import { ReportCsv } from "./csv-link";
import { Figure } from "./figure";
import styles from "./reports.module.css";

type Line = Term | ["sales" | "profit", 1];

const LINES: Line[] = [...SALES_TERMS, ["sales", 1], ...PROFIT_TERMS, ["profit", 1]];

/** Most shops have none of these on most days. */
const RARE: (keyof Figures)[] = ["replacements", "keptDelivery", "uncollected", "vat"];

export function Statement({ report }: { report: Report }): ReactElement {
  const { whole } = report;
  return (
    <Panel
      title="From sales to profit"
      actions={
        <ReportCsv report={report} subject="Profit" table="summary" of="From sales to profit" />
      }
    >
      <dl className={styles.statement}>
        {LINES.filter(([name]) => whole[name] !== 0 || !RARE.includes(name)).map(([name, sign]) => (
          <div
            key={name}
            className={name === "sales" || name === "profit" ? styles.sum : undefined}
          >
            <dt>{FIGURE_NAMES[name]}</dt>
            <dd>
              <Figure
                of={whole}
                name={name}
                write={(amount) => formatMoneyExact(sign * amount, "en")}
              />
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
