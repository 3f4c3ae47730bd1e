import type { BrokenDown } from "@poshak/admin-contracts/reports";
import { type ReactElement, useMemo, useState } from "react";
import { BarChart, type Bars } from "../kit/bar-chart";
import { type Column, DataTable } from "../kit/data-table";
import { Panel } from "../kit/layout";
import { ReportCsv, type Subject } from "./csv-link";
import styles from "./reports.module.css";
import { axisLabel, periodName } from "./wording";

export interface Series<Stretch> extends Omit<Bars, "values"> {
  name: string;
  value(stretch: Stretch): number | null;
}

interface OverTimeProps<Stretch> {
  report: BrokenDown<Stretch>;
  subject: Subject;
  /** A constant, since the chart is drawn again for another. */
  series: Series<Stretch>[];
  lowestTop: number;
  columns: Column<Stretch>[];
  describe(stretch: Stretch): string[];
}

/** A chart of the period with its key, the figures under the pointer, and all of them in a table. */
export function OverTime<Stretch>(props: OverTimeProps<Stretch>): ReactElement {
  const { report, subject, series, lowestTop, columns, describe } = props;
  const { stretches, grain } = report;
  const [pointedAt, setPointedAt] = useState<number>();
  const chart = useMemo(
    () => ({
      labels: stretches.map((stretch) => axisLabel(stretch, grain)),
      series: series.map((one) => ({ ...one, values: stretches.map(one.value) })),
      lowestTop,
    }),
    [stretches, grain, series, lowestTop],
  );
  const title = `${subject} by ${grain}`;
  const shown = stretches[pointedAt ?? -1] ?? stretches[stretches.length - 1];
  return (
    <Panel
      title={title}
      actions={<ReportCsv report={report} subject={subject} table="time" of={title} />}
    >
      {shown && (
        <p className={styles.pointed}>
          <strong>{periodName(shown)}</strong>
          {describe(shown).map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      )}
      <BarChart label={`Bar chart: ${title}`} chart={chart} onPoint={setPointedAt} />
      <ul aria-label="Key" className={styles.key}>
        {chart.series
          .filter(({ values }) => values.some(Boolean))
          .map(({ name, colour, isOutline }) => (
            <li key={name}>
              <i data-outline={isOutline} style={{ color: `var(--color-${colour})` }} />
              {name}
            </li>
          ))}
      </ul>
      <details className={styles.details}>
        <summary>Show as a table</summary>
        <div className={styles.table}>
          <DataTable<(typeof stretches)[number]>
            label={title}
            columns={[{ header: "When", cell: periodName }, ...columns]}
            rows={stretches}
            rowId={({ from }) => from}
            empty={{ title: "Nothing in this period", heading: "h3" }}
          />
        </div>
      </details>
    </Panel>
  );
}
