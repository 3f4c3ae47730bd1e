import {
  type Grain,
  type PeriodName,
  type PeriodQuery,
  periodQuerySchema,
  USUAL_PERIOD,
} from "@poshak/admin-contracts/reports";
import { DHAKA_OFFSET_MS } from "poshak/internal/contracts/dhaka-time";
import { dhakaTime } from "../kernel/dhaka-time";
import { Refusal } from "../kernel/refusal";

export const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_DAYS = 3660;
const JULY = 6;
const SATURDAY = 6;

/** Days in Dhaka, as `YYYY-MM-DD`, with both included. */
export interface Period {
  from: string;
  to: string;
}

/** Epoch milliseconds, without `end`. */
export interface Span {
  start: number;
  end: number;
}

const dayOfUtc = (moment: number): string => new Date(moment).toISOString().slice(0, 10);
export const dhakaDay = (moment: number): string => dhakaTime(moment).slice(0, 10);
export const addDays = (day: string, days: number): string =>
  dayOfUtc(Date.parse(day) + days * DAY_MS);
const daysIn = ({ from, to }: Period): number => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export function spanOf({ from, to }: Period): Span {
  const startOf = (day: string): number => Date.parse(day) - DHAKA_OFFSET_MS;
  return { start: startOf(from), end: startOf(to) + DAY_MS };
}

/** With only `from` a period runs to today, and with only `to` it is that day's month so far. */
export function periodOf(query: PeriodQuery, now: number): Period {
  const today = dhakaDay(now);
  if (!query.from && !query.to) return named(query.period ?? USUAL_PERIOD, today);
  const { to = today, from = named("this-month", to).from } = query;
  const days = daysIn({ from, to });
  if (days >= 1 && days <= MOST_DAYS) return { from, to };
  const message =
    days < 1 ? "The period ends before it begins." : "A period can be ten years at most.";
  throw new Refusal("bad-period", message, { status: 400, problems: [{ field: "to", message }] });
}

/** For days that no route has checked. */
export function typedPeriod(days: Partial<Period>, now: number): Period {
  const { data, error } = periodQuerySchema.safeParse(days);
  if (data) return periodOf(data, now);
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new Refusal("bad-period", `${path.join()}: ${message}.`, { status: 400 });
}

function named(name: PeriodName, today: string): Period {
  const [year, month] = [new Date(today).getUTCFullYear(), new Date(today).getUTCMonth()];
  const soFar = (first: number): Period => ({ from: dayOfUtc(Date.UTC(year, first)), to: today });
  const before = (next: number, months: number): Period => ({
    from: dayOfUtc(Date.UTC(year, next - months)),
    to: dayOfUtc(Date.UTC(year, next, 0)),
  });
  const taxYear = month < JULY ? JULY - 12 : JULY;
  return {
    today: { from: today, to: today },
    "7-days": { from: addDays(today, -6), to: today },
    "30-days": { from: addDays(today, -29), to: today },
    "this-month": soFar(month),
    "last-month": before(month, 1),
    "this-year": soFar(0),
    "last-year": before(0, 12),
    "this-tax-year": soFar(taxYear),
    "last-tax-year": before(taxYear, 12),
  }[name];
}

export function grainOf(period: Period): Grain {
  const days = daysIn(period);
  if (days <= 62) return "day";
  return days <= 184 ? "week" : "month";
}

/** Weeks begin on Saturday. The first and last stretch are cut to the period. */
export function stretchesOf(period: Period, grain: Grain): Period[] {
  const stretches: Period[] = [];
  for (let from = period.from; from <= period.to; ) {
    const next = nextStart(new Date(from), grain);
    stretches.push({ from, to: next > period.to ? period.to : addDays(next, -1) });
    from = next;
  }
  return stretches;
}

function nextStart(date: Date, grain: Grain): string {
  if (grain === "month") return dayOfUtc(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1));
  const days = grain === "day" ? 1 : SATURDAY - date.getUTCDay() || 7;
  return dayOfUtc(date.getTime() + days * DAY_MS);
}
