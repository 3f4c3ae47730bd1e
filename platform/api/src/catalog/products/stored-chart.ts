import { toMeasurements, withMeasurements } from "@poshak/admin-contracts/plain-measurements";
import type { ProductDraft } from "@poshak/admin-contracts/product-draft";
import { chartOrNull, type SizeChart } from "@poshak/admin-contracts/size-chart";

export function readChart(json: string | null): SizeChart | null {
  return json === null ? null : JSON.parse(json);
}

/** Equal charts get equal text. */
export function chartJson(given: SizeChart | null): string | null {
  const chart = chartOrNull(given);
  if (!chart) return null;
  const keys = ["unit", "measurements", "type", "values", "size", "value", "from", "to"];
  return JSON.stringify(chart, [...keys, "note", "noteBn", "hidden", "basis"]);
}

/** A caller may send back both forms of a chart as it read them, having edited either. */
export function draftedChart(
  { sizeChart, measurements }: Pick<ProductDraft, "sizeChart" | "measurements">,
  stored: string | null,
): string | null {
  const given = sizeChart === undefined ? stored : chartJson(sizeChart);
  if (given !== stored || !measurements) return given;
  const chart = readChart(stored);
  const isUnedited = JSON.stringify(measurements) === JSON.stringify(toMeasurements(chart));
  return isUnedited ? stored : chartJson(withMeasurements(chart, measurements));
}

/** What shoppers see: a product's own chart, or else its category's. */
export function shownChart(own: string | null, ofCategory: string | null): SizeChart | null {
  const chart = readChart(own ?? ofCategory);
  return chart?.hidden ? null : chart;
}
