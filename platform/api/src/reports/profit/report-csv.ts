import {
  FIGURE_NAMES,
  knowledgeOf,
  PROFIT_TERMS,
  refusedShare,
  SALES_TERMS,
  whatIsMissing,
} from "@poshak/admin-contracts/report-figures";
import { type Figures, type Report, tallySchema } from "@poshak/admin-contracts/reports";
import { toTaka } from "poshak/shared/contracts/money";
import type { CsvCell } from "../../kernel/csv";
import { MISSING, type Table } from "../table-csv";

type Figure = keyof Figures;

export const REPORT_TABLES = ["summary", "time", "breakdown"] as const;

const FIGURES = Object.keys(FIGURE_NAMES) as Figure[];

const isCount = (figure: Figure): boolean =>
  figure !== "sales" && figure !== "profit" && tallySchema.shape[figure].type === "number";

function cell(figures: Figures, figure: Figure): CsvCell {
  if (knowledgeOf(figures, figure) === "missing") return MISSING;
  return isCount(figure) ? figures[figure] : toTaka(figures[figure]);
}

const lacks = (figures: Figures, figure: Figure = "profit"): string =>
  whatIsMissing(figures, figure).join("; ");

/** What a profit lacks stands right beside it. */
const COLUMNS = FIGURES.flatMap((figure): [string, (figures: Figures) => CsvCell][] => {
  const column: [string, (figures: Figures) => CsvCell] = [
    FIGURE_NAMES[figure],
    (figures) => cell(figures, figure),
  ];
  if (figure === "profit") return [column, ["Profit lacks", lacks]];
  return figure === "parcelsRefused" ? [column, ["Refused (%)", refusedShare]] : [column];
});
const HEADINGS = COLUMNS.map(([heading]) => heading);
const cells = (figures: Figures): CsvCell[] => COLUMNS.map(([, read]) => read(figures));

export function reportTable(report: Report, table: (typeof REPORT_TABLES)[number]): Table {
  if (table === "summary") return summary(report.whole);
  if (table === "time") {
    const rows = report.stretches.map((one) => [one.from, one.to, ...cells(one)]);
    return [["From", "To", ...HEADINGS], ...rows];
  }
  const heading = report.by.charAt(0).toUpperCase() + report.by.slice(1);
  return [[heading, ...HEADINGS], ...report.rows.map((row) => [row.name, ...cells(row)])];
}

/** Amounts carry the sign with which they enter the profit. */
function summary(whole: Figures): Table {
  const signs = new Map<Figure, number>([...SALES_TERMS, ...PROFIT_TERMS]);
  const rows = FIGURES.map((figure) => {
    const value = cell(whole, figure);
    const signed = typeof value === "number" ? value * (signs.get(figure) ?? 1) || 0 : value;
    return [FIGURE_NAMES[figure], signed, lacks(whole, figure)];
  });
  return [["Figure", "Value", "Lacks"], ...rows, ["Refused (%)", refusedShare(whole), ""]];
}
