import { FIGURE_NAMES, knowledgeOf, rowHas } from "@poshak/admin-contracts/report-figures";
import type { Breakdown, Figures, Report } from "@poshak/admin-contracts/reports";
import { formatNumber } from "poshak/shared/text/number";
import type { Column } from "../kit/data-table";
import { bare, Figure } from "./figure";

const COSTS = ["vat", "goodsCost", "courierFees", "gatewayFees", "adverts"] as const;

const other = ({ uncollected, keptDelivery }: Figures): number => uncollected - keptDelivery;

/** Sales less the costs give the profit. A cost that the period never had is left out. */
export function figureColumns(
  { whole, by }: Report,
  count: "orders" | "pieces",
): Column<Figures>[] {
  const amount = (name: keyof Figures): Column<Figures> => ({
    header: FIGURE_NAMES[name],
    kind: "number",
    cell: (row) => rowHas(row, name, by) && <Figure of={row} name={name} />,
  });
  const occurs = (name: keyof Figures): boolean =>
    whole[name] !== 0 || knowledgeOf(whole, name) !== "known";
  const rest: Column<Figures> = {
    header: "Other",
    kind: "number",
    cell: (row) => rowHas(row, "uncollected", by) && bare(other(row)),
  };
  return [
    { header: FIGURE_NAMES[count], kind: "number", cell: (row) => formatNumber(row[count], "en") },
    amount("sales"),
    ...COSTS.filter(occurs).map(amount),
    ...(occurs("uncollected") || occurs("keptDelivery") ? [rest] : []),
    amount("profit"),
  ];
}

const SALES = ["goods", "discounts", "returns", "replacements", "delivery", "sales"] as const;

/** How the sales came about. */
export function salesColumns(by: Breakdown): Column<Figures>[] {
  return SALES.map((name) => ({
    header: FIGURE_NAMES[name],
    kind: "number",
    cell: (row) => rowHas(row, name, by) && bare(row[name]),
  }));
}
