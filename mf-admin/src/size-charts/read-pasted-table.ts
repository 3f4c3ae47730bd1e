import { readMeasure, UNIT_WORDS } from "@poshak/admin-contracts/measure-text";
import type { ChartUnit, SizeChart } from "@poshak/admin-contracts/size-chart";

const SIZE_LIKE = /^(x*[sml]|small|medium|large|free size|one size|newborn)$|^\p{N}/iu;

/** A table copied from a spreadsheet, with its sizes down the side or along the top. */
export function readPastedTable(
  text: string,
  unit: ChartUnit,
): Pick<SizeChart, "unit" | "measurements"> | undefined {
  const separator = [/\t/, /\|/, /;/, /,/].find((one) => one.test(text)) ?? / {2,}/;
  const rows = text
    .split(/\r?\n/)
    .map((line) => line.split(separator).map(unquoted))
    // A title above the table, or a remark below it, fills one cell.
    .filter((cells) => cells.filter(Boolean).length > 1 || (!cells[0] && cells.some(Boolean)));
  const [top = []] = rows;
  const columns = top.map((_, index) => rows.map((cells) => cells[index] ?? ""));
  const [[, ...sizes] = [], ...lines] = sizeShare(top) > sizeShare(columns[0]) ? rows : columns;

  const chosen = unitNamedIn(text) ?? unit;
  const measurements = lines
    .map(([type = "", ...cells]) => ({
      type: withoutUnit(type, chosen),
      values: sizes.flatMap((size, index) => {
        const value = readMeasure(cells[index] ?? "", chosen);
        return size && value !== undefined ? { size, value } : [];
      }),
    }))
    .filter(({ values }) => values.length > 0);
  return measurements.length > 0 ? { unit: chosen, measurements } : undefined;
}

/** Neither the "in" of "in cm" nor a quote around a cell means inches. */
function unitNamedIn(text: string): ChartUnit | undefined {
  const isInCm = text.search(UNIT_WORDS.cm) >= 0;
  const isInInches = /inch|\(in\)|ইঞ্চি|″|\d("{3}|”)/i.test(text);
  if (isInCm === isInInches) return undefined;
  return isInCm ? "cm" : "in";
}

function unquoted(cell: string): string {
  const quoted = /^"(.*)"$/s.exec(cell.trim())?.[1];
  return (quoted?.replaceAll('""', '"') ?? cell).trim();
}

function sizeShare([, ...cells]: string[] = []): number {
  return cells.filter((cell) => SIZE_LIKE.test(cell)).length / (cells.length || 1);
}

/** "Chest (cm)" is Chest, since the chart says its unit once. */
function withoutUnit(heading: string, unit: ChartUnit): string {
  const { source } = UNIT_WORDS[unit];
  return heading.replace(new RegExp(`\\s*\\(?(?:in )?(?:${source})\\)?$`, "i"), "");
}
