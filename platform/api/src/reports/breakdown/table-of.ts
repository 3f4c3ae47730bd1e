import type { BrokenDown } from "@poshak/admin-contracts/reports";
import type { CsvCell } from "../../kernel/csv";
import type { Table } from "../table-csv";

export type Columns<Figures> = [heading: string, cell: (figures: Figures) => CsvCell][];

export function tableOf<Figures>(
  { by, stretches, rows }: BrokenDown<Figures>,
  table: "time" | "breakdown",
  columns: Columns<Figures>,
): Table {
  const headings = columns.map(([heading]) => heading);
  const cells = (figures: Figures): CsvCell[] => columns.map(([, cell]) => cell(figures));
  if (table === "time") {
    return [
      ["From", "To", ...headings],
      ...stretches.map((one) => [one.from, one.to, ...cells(one)]),
    ];
  }
  const heading = by.charAt(0).toUpperCase() + by.slice(1);
  return [[heading, ...headings], ...rows.map((row) => [row.name, ...cells(row)])];
}
