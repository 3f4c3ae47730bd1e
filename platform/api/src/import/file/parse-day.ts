import { toLatinDigits } from "poshak/shared/contracts/phone";

const IN_FIGURES = /^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?!\d)/;
const MONTH_NAME = /jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec/i;

/** Each day, as `2026-03-04`, that a cell may mean: two for `04/03/2026`, none if it is no date. */
export function possibleDays(cell: string): string[] {
  if (MONTH_NAME.test(cell)) {
    const date = new Date(cell);
    return day(date.getFullYear(), date.getMonth() + 1, date.getDate());
  }
  const [first = 0, second = 0, third = 0] =
    IN_FIGURES.exec(toLatinDigits(cell))?.slice(1).map(Number) ?? [];
  return [...day(first, second, third), ...day(third, second, first), ...day(third, first, second)];
}

function day(year: number, month: number, date: number): string[] {
  const isReal = year >= 1970 && month >= 1 && month <= 12 && date >= 1 && date <= 31;
  return isReal ? [[year, month, date].map((part) => String(part).padStart(2, "0")).join("-")] : [];
}
