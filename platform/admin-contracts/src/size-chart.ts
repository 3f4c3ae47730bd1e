import * as z from "zod/mini";

const CHART_LIMITS = {
  measurements: 20,
  sizes: 100,
  type: 100,
  size: 150,
  words: 60,
  note: 500,
  figure: 1_000,
} as const;

const text = (max: number): z.ZodMiniString<string> =>
  z.string().check(z.trim(), z.maxLength(max, `Use at most ${max} characters`));
const name = (max: number): z.ZodMiniString<string> => text(max).check(z.minLength(1, "Required"));
const figure = z.number().check(z.positive(), z.lte(CHART_LIMITS.figure));

/** Figures stay figures, in the chart's unit, so that a size can be worked out from them. */
const measureSchema = z.union(
  [
    figure,
    z.object({ from: figure, to: figure }).check(z.refine(({ from, to }) => from < to)),
    name(CHART_LIMITS.words),
  ],
  `Enter a number up to ${CHART_LIMITS.figure}, a range such as 38-40, or a few words`,
);
export type Measure = z.infer<typeof measureSchema>;

export const sizeChartSchema = z.object({
  unit: z.enum(["in", "cm"]),
  measurements: z
    .array(
      z.object({
        type: name(CHART_LIMITS.type),
        values: z
          .array(z.object({ size: name(CHART_LIMITS.size), value: measureSchema }))
          .check(z.maxLength(CHART_LIMITS.sizes, `Use at most ${CHART_LIMITS.sizes} sizes`)),
      }),
    )
    .check(
      z.maxLength(
        CHART_LIMITS.measurements,
        `Use at most ${CHART_LIMITS.measurements} measurements`,
      ),
    ),
  /** Of the body, around the garment, or across it laid flat. Size suggestions depend on it. */
  basis: z.optional(z.enum(["body", "garment", "flat"])),
  note: text(CHART_LIMITS.note),
  noteBn: text(CHART_LIMITS.note),
  /** Shoppers see no chart, not even the category's. */
  hidden: z.optional(z.boolean()),
});
export type SizeChart = z.infer<typeof sizeChartSchema>;
export type ChartUnit = SizeChart["unit"];

export const NO_CHART: SizeChart = { unit: "in", measurements: [], note: "", noteBn: "" };

export const chartChangeSchema = z.object({
  sizeChart: z.nullable(sizeChartSchema),
  /** The chart as it was read. With it, saving over somebody else's change is refused. */
  base: z.nullish(sizeChartSchema),
});

/** Null for a chart that says nothing. */
export function chartOrNull(chart: SizeChart | null): SizeChart | null {
  if (!chart) return null;
  const { hidden, ...shown } = chart;
  if (hidden) return chart;
  return shown.measurements.length > 0 || shown.note || shown.noteBn ? shown : null;
}

/** In the order of its fullest measurement. */
export function sizesOf({ measurements }: SizeChart): string[] {
  const fullestFirst = [...measurements].sort((a, b) => b.values.length - a.values.length);
  return [...new Set(fullestFirst.flatMap(({ values }) => values.map(({ size }) => size)))];
}
