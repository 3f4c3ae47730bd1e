import type { Dashboard } from "@poshak/admin-contracts/dashboard";
import { formatDate } from "poshak/shared/text/date";
import { type ReactElement, useState } from "react";
import { counted } from "../kit/counted";
import { type Column, DataTable } from "../kit/data-table";
import { FilterTabs } from "../kit/filters";
import { Muted, Panel } from "../kit/layout";
import { taka } from "../orders/wording";
import styles from "./dashboard.module.css";
import { SalesChart } from "./sales-chart";

type Day = Dashboard["sales"][number];

const PERIODS = [
  { value: "7", label: "7 days" },
  { value: "", label: "30 days" },
  { value: "90", label: "90 days" },
];

const COLUMNS: Column<Day>[] = [
  { header: "Day", cell: ({ day }) => formatDate(day, "en") },
  { header: "Orders", kind: "number", cell: ({ orders }) => orders },
  { header: "Sales", kind: "number", cell: ({ amount }) => taka(amount) },
];

export function SalesPanel({ sales }: Pick<Dashboard, "sales">): ReactElement {
  const [pointedAt, setPointedAt] = useState<Day>();
  const today = sales[sales.length - 1];
  const day = pointedAt ?? today;
  const sum = (field: "orders" | "amount"): number =>
    sales.reduce((total, entry) => total + entry[field], 0);
  return (
    <Panel title="Sales" text="By the day the order was placed, in Dhaka.">
      <FilterTabs label="Period" name="days" options={PERIODS} />
      <div className={styles.totals}>
        <p>
          <span className={styles.figure}>{taka(sum("amount"))}</span>
          <Muted>{`${sales.length} days · ${counted(sum("orders"), "order")}`}</Muted>
        </p>
        {day && (
          <p>
            <span className={styles.figure}>{taka(day.amount)}</span>
            <Muted>
              {`${day === today ? "Today" : formatDate(day.day, "en")} · ${counted(day.orders, "order")}`}
            </Muted>
          </p>
        )}
      </div>
      <SalesChart sales={sales} onPoint={setPointedAt} />
      <details className={styles.table}>
        <summary>Show as a table</summary>
        <DataTable
          label="Sales by day"
          columns={COLUMNS}
          rows={sales.filter(({ orders }) => orders > 0).reverse()}
          rowId={(entry) => entry.day}
          empty={{ title: "No sales in this period", heading: "h3" }}
        />
      </details>
    </Panel>
  );
}
