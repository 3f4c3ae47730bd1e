import type { Dashboard } from "@poshak/admin-contracts/dashboard";
import { toTaka } from "poshak/shared/contracts/money";
import { formatDate } from "poshak/shared/text/date";
import { formatNumber } from "poshak/shared/text/number";
import { type ReactElement, useEffect, useRef } from "react";
import Plot from "uplot";
import styles from "./sales-chart.module.css";

const HEIGHT = 220;
/** In taka, so that a shop with no sales still has a sensible axis. */
const LOWEST_TOP = 1000;

interface SalesChartProps {
  sales: Dashboard["sales"];
  onPoint(day: Dashboard["sales"][number] | undefined): void;
}

export function SalesChart({ sales, onPoint }: SalesChartProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const data: Plot.AlignedData = [
      sales.map((_, index) => index),
      sales.map(({ amount }) => toTaka(amount)),
    ];
    const plot = new Plot(chartOptions(element, { sales, onPoint }), data, element);
    const resizing = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT }),
    );
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [sales, onPoint]);

  return (
    <div
      ref={frame}
      role="img"
      aria-label="Bar chart of sales by day"
      className={styles.chart}
      style={{ height: HEIGHT }}
    />
  );
}

function chartOptions(element: HTMLElement, { sales, onPoint }: SalesChartProps): Plot.Options {
  const style = getComputedStyle(element);
  const token = (name: string): string => style.getPropertyValue(`--color-${name}`);
  const axis = { font: `12px ${style.fontFamily}`, stroke: token("muted"), ticks: { show: false } };
  const dayLabel = (index: number): string =>
    formatDate(sales[index]?.day ?? "", "en").replace(/ \d+$/, "");
  return {
    width: element.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    hooks: { setCursor: [({ cursor }) => onPoint(sales[cursor.idx ?? -1])] },
    scales: {
      x: { time: false, range: [-0.5, sales.length - 0.5] },
      y: { range: (_plot, _min, max) => [0, Math.max(max * 1.1, LOWEST_TOP)] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 56,
        incrs: [1, 2, 7, 14, 28],
        grid: { show: false },
        // Counted back from today, so that the last bar always has its date.
        splits: (_plot, _axis, _min, _max, step) =>
          sales.map((_, index) => index).filter((index) => (sales.length - 1 - index) % step === 0),
        values: (_plot, ticks) => ticks.map(dayLabel),
      },
      {
        ...axis,
        size: 56,
        grid: { stroke: token("line"), width: 1 },
        values: (_plot, ticks) => ticks.map((tick) => formatNumber(tick, "en")),
      },
    ],
    series: [
      {},
      {
        fill: token("ink"),
        width: 0,
        points: { show: false },
        paths: Plot.paths.bars?.({ size: [0.7, 48] }),
      },
    ],
  };
}
