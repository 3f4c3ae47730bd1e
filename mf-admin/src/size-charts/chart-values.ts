import {
  chartOrNull,
  NO_CHART,
  type SizeChart,
  sizeChartSchema,
  sizesOf,
} from "@poshak/admin-contracts/size-chart";
import * as z from "zod/mini";
import type { AdminForm } from "../kit/use-admin-form";

/** A chart as a form holds it, with its sizes as they are typed. */
export const chartValuesSchema = z.extend(sizeChartSchema, {
  sizes: z.string(),
  basis: z.union([sizeChartSchema.shape.basis, z.literal("")]),
});
export type ChartValues = z.infer<typeof chartValuesSchema>;
export type ChartForm = AdminForm<{ sizeChart: ChartValues }>;

export function chartValues(stored: SizeChart | null | undefined): ChartValues {
  const chart = stored ?? NO_CHART;
  const sizes = sizesOf(chart);
  const hasCommas = sizes.some((size) => size.includes(","));
  const typed = hasCommas ? `${sizes.join("\n")}\n` : sizes.join(", ");
  return { ...chart, sizes: typed, basis: chart.basis ?? "", hidden: chart.hidden ?? false };
}

/** The typed sizes and the product's own, in the product's order if it has them all. */
export function chartSizes(typed: string, offered: string[]): string[] {
  const listed = typed.split(typed.includes("\n") ? "\n" : ",").flatMap((one) => one.trim() || []);
  const areOffered = listed.every((size) => offered.includes(size));
  return [...new Set(areOffered ? offered : [...listed, ...offered])];
}

/** What is filled in for the sizes on show, in their order. */
export function toChart(
  { sizes, basis, ...chart }: ChartValues,
  offered: string[],
): SizeChart | null {
  const columns = chartSizes(sizes, offered);
  const measurements = chart.measurements.map(({ type, values }) => ({
    type,
    values: columns.flatMap((column) => values.find(({ size }) => size === column) ?? []),
  }));
  return chartOrNull({ ...chart, measurements, ...(basis && { basis }) });
}
