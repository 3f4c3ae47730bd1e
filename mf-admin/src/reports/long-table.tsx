import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { type Column, DataTable } from "../kit/data-table";
import styles from "./reports.module.css";

const AT_FIRST = 10;

interface LongTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** These stay in view under the others, such as a total. */
  last?: Row[];
  rowId(row: Row): string | number;
  empty: string;
}

/** A table that shows its first rows until it is asked for all. */
export function LongTable<Row extends object>(props: LongTableProps<Row>): ReactElement {
  const { rows, last = [], empty, ...table } = props;
  const [isOpen, setOpen] = useState(false);
  const hidden = isOpen ? 0 : Math.max(rows.length - AT_FIRST, 0);
  return (
    <>
      <div className={styles.table}>
        <DataTable
          {...table}
          rows={[...rows.slice(0, rows.length - hidden), ...last]}
          empty={{ title: empty, heading: "h3" }}
        />
      </div>
      {hidden > 0 && (
        <Button
          variant="secondary"
          size="small"
          className={styles.more}
          onClick={() => setOpen(true)}
        >
          {`Show all ${rows.length}`}
        </Button>
      )}
    </>
  );
}
