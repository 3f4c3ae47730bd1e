import type { Dashboard } from "@poshak/admin-contracts/dashboard";
import { toTaka } from "poshak/shared/contracts/money";
import { formatDate } from "poshak/shared/text/date";
import { type ReactElement, useCallback, useMemo } from "react";
import { BarChart } from "../kit/bar-chart";

interface SalesChartProps {
  sales: Dashboard["sales"];
  onPoint(day: Dashboard["sales"][number] | undefined): void;
}

export function SalesChart({ sales, onPoint }: SalesChartProps): ReactElement {
  const chart = useMemo(
    () => ({
      labels: sales.map(({ day }) => formatDate(day, "en").replace(/ \d+$/, "")),
      series: [{ values: sales.map(({ amount }) => toTaka(amount)), colour: "ink" }],
      lowestTop: 1000,
    }),
    [sales],
  );
  const point = useCallback((index = -1) => onPoint(sales[index]), [sales, onPoint]);
  return <BarChart label="Bar chart of sales by day" chart={chart} onPoint={point} />;
}
