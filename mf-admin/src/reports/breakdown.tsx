import { BREAKDOWNS, type BrokenDown, type RowName } from "@poshak/admin-contracts/reports";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Column } from "../kit/data-table";
import { FilterTabs } from "../kit/filters";
import { Panel } from "../kit/layout";
import { ReportCsv, type Subject } from "./csv-link";
import { LongTable } from "./long-table";
import styles from "./reports.module.css";

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const TABS = BREAKDOWNS.map((by) => ({ value: by === "product" ? "" : by, label: capital(by) }));

interface BreakdownProps<Figures> {
  report: BrokenDown<Figures>;
  subject: Subject;
  text: string;
  columns: Column<Figures>[];
  /** Named rows are ranked by this, and have a bar of its length. */
  measure(row: Figures): number;
  children?: ReactNode;
}

export function Breakdown<Figures>(props: BreakdownProps<Figures>): ReactElement {
  type Row = Figures & RowName;
  const { report, subject, text, columns, measure, children } = props;
  const { rows } = report;
  const title = `${subject} by ${report.by}`;
  const ofKind = (kind: RowName["kind"]): Row[] => rows.filter((row) => row.kind === kind);
  const named = ofKind("named").sort((one, other) => measure(other) - measure(one));
  const longest = Math.max(1, ...named.map((row) => Math.abs(measure(row))));
  const total: Row = { ...report.whole, kind: "unattributed", key: "whole", name: "In all" };

  function nameCell(row: Row): ReactNode {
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
      actions={<ReportCsv report={report} subject={subject} table="breakdown" of={title} />}
    >
      <div className={styles.tabs}>
        <FilterTabs label="Break down by" name="by" options={TABS} />
      </div>
      {children}
      <LongTable<Row>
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
