import { BREAKDOWNS, type Report, type ReportRow } from "@poshak/admin-contracts/reports";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Column } from "../kit/data-table";
import { FilterTabs } from "../kit/filters";
import { Panel } from "../kit/layout";
import { ReportCsv } from "./csv-link";
import { LongTable } from "./long-table";
import styles from "./reports.module.css";

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const TABS = BREAKDOWNS.map((by) => ({ value: by === "product" ? "" : by, label: capital(by) }));

interface BreakdownProps {
  report: Report;
  subject: string;
  text: string;
  rows: ReportRow[];
  columns: Column<ReportRow>[];
  /** Named rows are ranked by this, and have a bar of its length. */
  measure(row: ReportRow): number;
  children?: ReactNode;
}

export function Breakdown(props: BreakdownProps): ReactElement {
  const { report, subject, text, rows, columns, measure, children } = props;
  const title = `${subject} by ${report.by}`;
  const ofKind = (kind: ReportRow["kind"]): ReportRow[] => rows.filter((row) => row.kind === kind);
  const named = ofKind("named").sort((one, other) => measure(other) - measure(one));
  const longest = Math.max(1, ...named.map((row) => Math.abs(measure(row))));
  const total: ReportRow = { ...report.whole, kind: "others", key: "whole", name: "In all" };

  function nameCell(row: ReportRow): ReactNode {
    if (row.kind !== "named") return row === total ? <strong>{row.name}</strong> : row.name;
    const to = report.by === "product" && `/admin/products/${row.key}`;
    const width = `${(100 * Math.abs(measure(row))) / longest}%`;
    return (
      <>
        {to ? <Link to={to}>{row.name}</Link> : row.name}
        <span
          className={styles.bar}
          data-negative={measure(row) < 0 || undefined}
          style={{ width }}
        />
      </>
    );
  }

  return (
    <Panel
      title={title}
      text={text}
      actions={<ReportCsv report={report} table="breakdown" of={title} />}
    >
      <FilterTabs label="Break down by" name="by" options={TABS} />
      {children}
      <LongTable
        key={report.by}
        label={title}
        columns={[{ header: capital(report.by), cell: nameCell }, ...columns]}
        rows={[...named, ...ofKind("others")]}
        last={rows.length > 0 ? [...ofKind("unattributed"), total] : []}
        rowId={({ kind, key }) => `${kind} ${key}`}
        empty="Nothing in this period"
      />
    </Panel>
  );
}
