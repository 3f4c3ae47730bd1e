import { formatMeasure, readMeasure } from "@poshak/admin-contracts/measure-text";
import { NO_CHART, type SizeChart, sizeChartSchema } from "@poshak/admin-contracts/size-chart";
import { readChart } from "../catalog/products/stored-chart";

/** The lines that are no measurement, as in "[Unit] cm". */
const TAGS = { unit: "[Unit]", note: "[Note]", noteBn: "[Bangla note]", basis: "[Basis]" } as const;
const FIELDS = Object.keys(TAGS) as (keyof typeof TAGS)[];
const HIDDEN = "[Hidden]";

/** One line for each measurement, as in "Chest: S=38; M=39-41". */
export function formatChart(chart: SizeChart): string {
  const lines = chart.measurements.map(({ type, values }) => {
    const cells = values.map(
      ({ size, value }) => `${escaped(size, ";=")}=${escaped(formatMeasure(value), ";=")}`,
    );
    return `${escaped(type, ":[")}: ${cells.join("; ")}`.trim();
  });
  const tagged = FIELDS.filter((field) => chart[field] !== NO_CHART[field]);
  const tags = tagged.map((field) => `${TAGS[field]} ${escaped(chart[field] ?? "")}`);
  return [...lines, ...tags, ...(chart.hidden ? [HIDDEN] : [])].join("\n");
}

export function formatStoredChart(json: string | null): string {
  return formatChart(readChart(json) ?? NO_CHART);
}

/** Undefined if the text is not in that form. */
export function parseChart(text: string): SizeChart | undefined {
  const lines = split(text, "\n").flatMap((line) => line.trim() || []);
  const tagOf = (line: string): keyof typeof TAGS | undefined =>
    FIELDS.find((field) => line.toLowerCase().startsWith(TAGS[field].toLowerCase()));
  const isHidden = (line: string): boolean => line.toLowerCase() === HIDDEN.toLowerCase();
  const [unit, note = "", noteBn = "", basis] = FIELDS.map((field) => {
    const line = lines.find((one) => tagOf(one) === field);
    return line && plain(line.slice(TAGS[field].length));
  });
  const chosen = sizeChartSchema.shape.unit.safeParse(unit?.toLowerCase() ?? "in").data;
  if (!chosen) return undefined;

  const measurements = lines
    .filter((line) => !tagOf(line) && !isHidden(line))
    .map((line) => {
      const [type = "", ...rest] = split(line, ":");
      const cells = split(rest.join(":"), ";").filter((cell) => cell.trim());
      const values = cells.map((cell) => {
        const [size = "", value = ""] = split(cell, "=");
        return { size: plain(size), value: readMeasure(plain(value), chosen) };
      });
      return { type: rest.length > 0 ? plain(type) : "", values };
    });
  const hidden = lines.some(isHidden) && { hidden: true };
  const stated = { note, noteBn, ...hidden, ...(basis && { basis: basis.toLowerCase() }) };
  return sizeChartSchema.safeParse({ unit: chosen, measurements, ...stated }).data;
}

/** A backslash goes before each character that would otherwise end the text. */
function escaped(text: string, marks = ""): string {
  return [...text].map((one) => (`\\\n${marks}`.includes(one) ? `\\${one}` : one)).join("");
}

function split(text: string, mark: string): string[] {
  return text.match(new RegExp(`(?<=^|${mark})(?:\\\\.|[^${mark}])*`, "gs")) ?? [];
}

function plain(text: string): string {
  return text.replace(/\\(.)/gs, "$1").trim();
}
