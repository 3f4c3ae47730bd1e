import {
  type ColumnDef,
  createSortedRowModel,
  type RowData,
  rowSelectionFeature,
  rowSortingFeature,
  sortFn_alphanumeric,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import { EmptyState, type EmptyStateProps } from "poshak/shared/ui/empty-state";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import { type ComponentProps, type ReactElement, type ReactNode, useMemo } from "react";
import styles from "./data-table.module.css";
import { Pager, type Paging } from "./pager";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** `number` aligns to the end. `actions` hides its header. `wide` takes a card's whole width. */
  kind?: "number" | "actions" | "wide";
  /** Lets the header sort the rows on screen, so it suits a table with no paging. */
  sortValue?(row: Row): string | number;
}

interface DataTableProps<Row> {
  label: string;
  /** On a phone each row is a card, and its first column is the card's title. */
  columns: Column<Row>[];
  rows: Row[];
  rowId(row: Row): string | number;
  empty: EmptyStateProps;
  /** `rows` is one page of the server's list; the loader reads which with `pageNumber`. */
  paging?: Paging;
  /** Gives each row a checkbox, and shows `actions` while any is ticked. */
  selection?: { label(row: Row): string; actions(rows: Row[], clear: () => void): ReactNode };
}

const features = tableFeatures({
  rowSelectionFeature,
  rowSortingFeature,
  sortedRowModel: createSortedRowModel(),
});

export function DataTable<Row extends RowData>(props: DataTableProps<Row>): ReactElement {
  const { label, columns, rows, rowId, empty, paging, selection } = props;
  const definitions = useMemo(() => columns.map(defineColumn), [columns]);
  const table = useTable({
    features,
    columns: definitions,
    data: rows,
    getRowId: (row) => String(rowId(row)),
  });
  const selected = table.getSelectedRowModel().rows.map((row) => row.original);

  function headerCell({ header, kind, sortValue }: Column<Row>): ReactElement {
    const column = table.getColumn(header);
    const order = column?.getIsSorted();
    const Arrow = order === "asc" ? ArrowUp : ArrowDown;
    const text = kind === "actions" ? <VisuallyHidden>{header}</VisuallyHidden> : header;
    return (
      <th
        key={header}
        scope="col"
        className={kind && styles[kind]}
        aria-sort={order ? SORT_ORDERS[order] : undefined}
      >
        {sortValue ? (
          <button type="button" className={styles.sort} onClick={() => column?.toggleSorting()}>
            {text}
            {order && <Arrow size={14} />}
          </button>
        ) : (
          text
        )}
      </th>
    );
  }

  return (
    <div className={styles.frame}>
      {rows.length === 0 ? (
        <EmptyState {...empty} />
      ) : (
        <table aria-label={label} className={clsx(styles.table, selection && styles.selectable)}>
          <thead>
            <tr>
              {selection && (
                <th scope="col" className={styles.tick}>
                  <Tick
                    label="Select all"
                    checked={table.getIsAllRowsSelected()}
                    onChange={table.getToggleAllRowsSelectedHandler()}
                  />
                </th>
              )}
              {columns.map(headerCell)}
            </tr>
          </thead>
          <tbody>
            {table.getRowModel().rows.map((row) => (
              <tr key={row.id} className={clsx(row.getIsSelected() && styles.selected)}>
                {selection && (
                  <td className={styles.tick}>
                    <Tick
                      label={`Select ${selection.label(row.original)}`}
                      checked={row.getIsSelected()}
                      onChange={row.getToggleSelectedHandler()}
                    />
                  </td>
                )}
                {columns.map(({ header, cell, kind }, index) => (
                  <td
                    key={header}
                    data-label={index > 0 && kind !== "actions" ? header : undefined}
                    className={clsx(index === 0 && styles.title, kind && styles[kind])}
                  >
                    {cell(row.original)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {paging && <Pager {...paging} />}
      {selection && selected.length > 0 && (
        <div className={styles.bulk}>
          <span role="status">{`${selected.length} selected`}</span>
          {selection.actions(selected, () => table.resetRowSelection(true))}
        </div>
      )}
    </div>
  );
}

const SORT_ORDERS = { asc: "ascending", desc: "descending" } as const;

function defineColumn<Row extends RowData>(column: Column<Row>): ColumnDef<typeof features, Row> {
  const accessorFn = (row: Row): unknown => column.sortValue?.(row);
  return { id: column.header, accessorFn, sortFn: sortFn_alphanumeric };
}

function Tick({ label, ...input }: ComponentProps<"input"> & { label: string }): ReactElement {
  return (
    <label>
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}
