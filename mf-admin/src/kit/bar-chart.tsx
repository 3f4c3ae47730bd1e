import { formatNumber } from "poshak/shared/text/number";
import { type ReactElement, useEffect, useRef } from "react";
import Plot from "uplot";
import styles from "./bar-chart.module.css";

const HEIGHT = 220;

export interface Bars {
  /** Null leaves a place empty. */
  values: (number | null)[];
  /** A colour token's name, such as `ink`. */
  colour: string;
  /** The share of its place that a bar fills. */
  width?: number;
  isOutline?: boolean;
}

export interface Chart {
  labels: string[];
  /** Later bars are drawn over earlier ones. */
  series: Bars[];
  /** So that a chart of nothing still has a sensible axis. */
  lowestTop: number;
}

interface BarChartProps {
  label: string;
  /** It is drawn again whenever this or `onPoint` is another object. */
  chart: Chart;
  onPoint(index: number | undefined): void;
}

/** A picture only: put the same figures in a table beside it. */
export function BarChart({ label, chart, onPoint }: BarChartProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const data: Plot.AlignedData = [
      chart.labels.map((_, index) => index),
      ...chart.series.map(({ values }) => values),
    ];
    const plot = new Plot(chartOptions(element, chart, onPoint), data, element);
    const resizing = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT }),
    );
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [chart, onPoint]);

  return (
    <div
      ref={frame}
      role="img"
      aria-label={label}
      className={styles.chart}
      style={{ height: HEIGHT }}
    />
  );
}

function chartOptions(
  element: HTMLElement,
  { labels, series, lowestTop }: Chart,
  onPoint: BarChartProps["onPoint"],
): Plot.Options {
  const style = getComputedStyle(element);
  const token = (name: string): string => style.getPropertyValue(`--color-${name}`);
  const axis = { font: `12px ${style.fontFamily}`, stroke: token("muted"), ticks: { show: false } };
  const last = labels.length - 1;
  return {
    width: element.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
    scales: {
      x: { time: false, range: [-0.5, last + 0.5] },
      y: { range: (_plot, min, max) => [Math.min(min * 1.1, 0), Math.max(max * 1.1, lowestTop)] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 56,
        incrs: [1, 2, 3, 7, 14, 28, 56],
        grid: { show: false },
        // Counted from the end, so that the last bar always has its label.
        splits: (_plot, _axis, _min, _max, step) =>
          labels.map((_, index) => index).filter((index) => (last - index) % step === 0),
        values: (_plot, ticks) => ticks.map((index) => labels[index] ?? ""),
      },
      {
        ...axis,
        size: (_plot, texts) =>
          Math.max(56, ...(texts ?? []).map((text) => 16 + text.length * 6.5)),
        grid: { stroke: token("line"), width: 1 },
        values: (_plot, ticks) => ticks.map((tick) => formatNumber(tick, "en", tick % 1 ? 1 : 0)),
      },
    ],
    series: [
      {},
      ...series.map(({ colour, width = 0.7, isOutline }) => ({
        fill: token(isOutline ? "surface" : colour),
        stroke: token(colour),
        width: isOutline ? 1 : 0,
        points: { show: false },
        paths: Plot.paths.bars?.({ size: [width, (48 * width) / 0.7] }),
      })),
    ],
  };
}
