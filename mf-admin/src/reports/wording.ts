import { knowledgeOf } from "@poshak/admin-contracts/report-figures";
import type { Figures, Grain, Report } from "@poshak/admin-contracts/reports";
import { formatDate } from "poshak/shared/text/date";
import { taka } from "../orders/wording";

type Days = Pick<Report, "from" | "to">;

const date = (day: string): string => formatDate(day, "en");
const withoutYear = (day: string): string => date(day).replace(/ \d+$/, "");
const withoutDay = (day: string): string => date(day).replace(/^\d+ /, "");

export function periodName({ from, to }: Days): string {
  if (from === to) return date(from);
  const isOneYear = from.slice(0, 4) === to.slice(0, 4);
  return `${isOneYear ? withoutYear(from) : date(from)} to ${date(to)}`;
}

export function axisLabel({ from }: Days, grain: Grain): string {
  return grain === "month" ? withoutDay(from) : withoutYear(from);
}

/** Missing costs can only lower a profit, and only deepen a loss. */
export function verdict(figures: Figures): { words: string; amount: string } {
  const isWhole = knowledgeOf(figures, "profit") === "known";
  const amount = taka(Math.abs(figures.profit));
  if (figures.profit < 0) return { words: isWhole ? "Loss" : "Loss, at least", amount };
  // With no cost of goods at all, "at most" would only repeat the sales, and flatter.
  if (knowledgeOf(figures, "goodsCost") === "missing")
    return { words: "Profit", amount: "not known yet" };
  return { words: isWhole ? "Profit" : "Profit, at most", amount };
}

/** Nothing was sold, spent or paid in it. */
export function isEmpty(figures: Figures): boolean {
  return Object.values(figures).every((figure) => figure === 0);
}

export function percent(share: number | null): string {
  return share === null ? "–" : `${share}%`;
}
