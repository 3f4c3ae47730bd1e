import { FIGURE_NAMES } from "@poshak/admin-contracts/report-figures";
import { BREAKDOWNS, type Breakdown, type Figures, REPORTS } from "@poshak/admin-contracts/reports";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { allFacts, COUNTS, courierOf, type Fact, figuresOf } from "./expected";
import { dateOf, type Month, ok, taka } from "./open-month";
import type { Parcel } from "./purchase";

type Figure = keyof Figures;
type Days = [first: number, last: number];

const FIGURES = Object.keys(FIGURE_NAMES) as Figure[];
const DEDUCTED = /^(discounts|returns|uncollected|vat|goodsCost|\w+Fees|adverts)$/;
const OF_LINES = /^(pieces\w*|goods\w*|discounts|returns|replacements|sales|vat|profit)$/;
const GAPS: Partial<Record<Figure, Figure>> = {
  goodsCost: "piecesWithoutCost",
  courierFees: "parcelsWithoutFee",
  gatewayFees: "paymentsWithoutFee",
  adverts: "ordersWithoutAdvertCost",
};

export const report = ({ owner }: Month, path: string, query: object = {}) =>
  ok(owner.get(`${REPORTS}/${path}?${new URLSearchParams({ ...query })}`));
export const csv = async (...request: Parameters<typeof report>): Promise<any[]> =>
  parse(await report(...request), { bom: true, columns: true });
export const periodOf = ([first, last]: Days) => ({ from: dateOf(first), to: dateOf(last) });

const daysOf = ([first, last]: Days) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const titled = (by: string) => by.replace(/^./, (first) => first.toUpperCase());
const keyed = (rows: any[], key: string, value: (row: any) => unknown) => {
  expect(new Set(rows.map((row) => row[key])).size).toBe(rows.length);
  return Object.fromEntries(rows.map((row) => [row[key], value(row)]));
};
const eachFigure = (value: (figure: Figure) => unknown) =>
  Object.fromEntries(FIGURES.map((figure) => [figure, value(figure)]));

export const inTaka = (figures: Figures): any =>
  eachFigure((name) => (COUNTS.includes(name as "orders") ? figures[name] : taka(figures[name])));
const fromJson = (row: any) => eachFigure((figure) => row[figure]);
const readCell = (cell: string) => (cell === "" || cell === "missing" ? cell : Number(cell));
const fromCsv = (row: any) => eachFigure((figure) => readCell(row[FIGURE_NAMES[figure]]));

/** A file says "missing" for a cost of which nothing is known, and nothing for what a row cannot have. */
function asCells(figures: Figures, by?: Breakdown) {
  return eachFigure((figure) => {
    if ((by === "product" || by === "size") && !OF_LINES.test(figure)) return "";
    if (by && by !== "campaign" && figure === "adverts") return "";
    const gap = GAPS[figure];
    return gap && figures[gap] > 0 && figures[figure] === 0 ? "missing" : figures[figure];
  });
}

/** Every figure of the profit report: whole, by day and in each breakdown, as JSON and as CSV. */
export async function compareProfit(month: Month, days: Days) {
  const facts = allFacts(month).filter(({ day }) => day >= days[0] && day <= days[1]);
  const of = (has: (fact: Fact) => boolean) => inTaka(figuresOf(facts.filter(has)));
  const whole = of(() => true);
  const byDay = daysOf(days).map((day) => ({ from: dateOf(day), ...of((one) => one.day === day) }));

  for (const by of BREAKDOWNS) {
    const query = { ...periodOf(days), by };
    const rows = [...new Set(facts.map((fact) => fact[by]))]
      .map((key) => ({ key, figures: of((fact) => fact[by] === key) }))
      .filter(({ figures }) => Object.values(figures).some(Boolean))
      .map(({ key, figures }) => ({ name: key ?? `Not tied to a ${by}`, by: key && by, figures }));
    const shown = await report(month, "profit", query);
    expect(shown.whole, "The whole").toEqual(whole);
    expect(keyed(shown.stretches, "from", fromJson)).toEqual(keyed(byDay, "from", fromJson));
    expect(keyed(shown.rows, "name", fromJson)).toEqual(keyed(rows, "name", (row) => row.figures));
    expect(keyed(await csv(month, "profit.csv", query), titled(by), fromCsv)).toEqual(
      keyed(rows, "name", (row) => asCells(row.figures, row.by)),
    );
  }

  const table = (name: string) => csv(month, "profit.csv", { ...periodOf(days), table: name });
  expect(keyed(await table("time"), "From", fromCsv)).toEqual(keyed(byDay, "from", asCells));
  const signed = eachFigure((figure) =>
    DEDUCTED.test(figure) ? 0 - whole[figure] : whole[figure],
  );
  const summary = keyed(await table("summary"), "Figure", (row) => row.Value);
  expect(fromCsv(summary)).toEqual(asCells(signed as Figures));
  return whole as Figures;
}

const ROWS_OF: Record<Breakdown, (parcel: Parcel) => (string | undefined)[]> = {
  product: (parcel) => itemsIn(parcel).map((item) => item.product),
  size: (parcel) => itemsIn(parcel).map((item) => item.size),
  district: ({ purchase }) => [purchase.district.name],
  courier: (parcel) => [courierOf(parcel)],
  campaign: ({ purchase }) => [purchase.campaign ?? "Not tied to a campaign"],
};
const itemsIn = (parcel: Parcel) =>
  parcel.purchase.lines.flatMap((line) => (line.parcel === parcel ? line.item : []));

export async function compareRefusals(month: Month, days: Days) {
  const ended = month.parcels().filter(({ state }) => state === "delivered" || state === "refused");
  const of = (has: (parcel: Parcel) => boolean) =>
    ["delivered", "refused"].map(
      (end) => ended.filter((one) => one.state === end && has(one)).length,
    );
  const outcomes = ({ delivered, refused }: any) => [delivered, refused];
  const cells = (row: any) => [+row["Parcels delivered"], +row["Parcels refused"]];
  const byDay = daysOf(days).map((day) => of(({ purchase }) => purchase.day === day));

  for (const by of BREAKDOWNS) {
    const query = { ...periodOf(days), by };
    const names = [...new Set(ended.flatMap(ROWS_OF[by]))];
    const rows = names.map((name) => [name, of((parcel) => ROWS_OF[by](parcel).includes(name))]);
    const shown = await report(month, "refusals", query);
    expect(outcomes(shown.whole)).toEqual(of(() => true));
    expect(shown.stretches.map(outcomes)).toEqual(byDay);
    expect(keyed(shown.rows, "name", outcomes)).toEqual(Object.fromEntries(rows));
    const file = await csv(month, "refusals.csv", query);
    expect(keyed(file, titled(by), cells)).toEqual(Object.fromEntries(rows));
  }
  const overTime = await csv(month, "refusals.csv", { ...periodOf(days), table: "time" });
  expect(overTime.map(cells)).toEqual(byDay);
}
