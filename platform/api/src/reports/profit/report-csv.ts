import {
  FIGURE_NAMES,
  knowledgeOf,
  PROFIT_TERMS,
  rowHas,
  SALES_TERMS,
  whatIsMissing,
} from "@poshak/admin-contracts/report-figures";
import {
  type Breakdown,
  type Figures,
  type Report,
  tallySchema,
} from "@poshak/admin-contracts/reports";
import { toTaka } from "poshak/shared/contracts/money";
import type { CsvCell } from "../../kernel/csv";
import { type Columns, tableOf } from "../breakdown/table-of";
import { MISSING, type Table } from "../table-csv";

type Figure = keyof Figures;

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
function columnsBy(by: Breakdown): Columns<Figures> {
  return FIGURES.flatMap((figure): Columns<Figures> => {
    const read = (row: Figures): CsvCell => (rowHas(row, figure, by) ? cell(row, figure) : null);
    const own: Columns<Figures> = [[FIGURE_NAMES[figure], read]];
    return figure === "profit" ? [...own, ["Profit lacks", lacks]] : own;
  });
}

export function reportTable(report: Report, table: "summary" | "time" | "breakdown"): Table {
  return table === "summary"
    ? summary(report)
    : tableOf<Figures>(report, table, columnsBy(report.by));
}

/** Amounts carry the sign with which they enter the profit. */
function summary({ whole, comingBack }: Report): Table {
  const signs = new Map<Figure, number>([...SALES_TERMS, ...PROFIT_TERMS]);
  const rows = FIGURES.map((figure) => {
    const value = cell(whole, figure);
    const signed = typeof value === "number" ? value * (signs.get(figure) ?? 1) || 0 : value;
    return [FIGURE_NAMES[figure], signed, lacks(whole, figure)];
  });
  return [
    ["Figure", "Value", "Lacks"],
    ...rows,
    ["Parcels coming back, still counted as sold", comingBack.parcels, ""],
    ["Goods coming back, at most", toTaka(comingBack.worth), ""],
  ];
}
