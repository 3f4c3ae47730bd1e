import type { Measurement } from "./product-draft";
import { type ChartUnit, type Measure, NO_CHART, type SizeChart } from "./size-chart";

/* A product's `measurements` are its chart in an older form, which has only figures in inches. */

const CM_PER_INCH = 2.54;

const rounded = (figure: number): number => Math.max(Math.round(figure * 10) / 10, 0.1);

export function inInches(measure: Measure, unit: ChartUnit): Measure {
  if (unit === "in" || typeof measure === "string") return measure;
  const convert = (cm: number): number => rounded(cm / CM_PER_INCH);
  if (typeof measure === "number") return convert(measure);
  return { from: convert(measure.from), to: convert(measure.to) };
}

/** A range gives its start, and words give nothing. */
function plainInches(measure: Measure, unit: ChartUnit): number | undefined {
  const inches = inInches(measure, unit);
  if (typeof inches === "string") return undefined;
  return typeof inches === "number" ? inches : inches.from;
}

export function toMeasurements(chart: SizeChart | null): Measurement[] {
  const { measurements, unit } = chart ?? NO_CHART;
  return measurements.map(({ type, values }) => ({
    type,
    values: values.flatMap(({ size, value }) => {
      const inches = plainInches(value, unit);
      return inches === undefined ? [] : { size, inches };
    }),
  }));
}

/** The chart after an edit of its older form. What that form cannot show is kept. */
export function withMeasurements(chart: SizeChart | null, edited: Measurement[]): SizeChart {
  const before = chart ?? NO_CHART;
  const fits = ({ inches }: { inches: number }): boolean => inches * CM_PER_INCH <= 1_000;
  const unit = edited.every(({ values }) => values.every(fits)) ? before.unit : "in";
  const measurements = edited.map(({ type, values }) => {
    const old = before.measurements.find((one) => one.type === type)?.values ?? [];
    const figures = values.map(({ size, inches }) => {
      const same = old.find((one) => one.size === size && plainInches(one.value, unit) === inches);
      return same ?? { size, value: unit === "in" ? inches : rounded(inches * CM_PER_INCH) };
    });
    const words = old.filter(
      ({ size, value }) => typeof value === "string" && !values.some((one) => one.size === size),
    );
    return { type, values: [...figures, ...words] };
  });
  return { ...before, unit, measurements };
}
