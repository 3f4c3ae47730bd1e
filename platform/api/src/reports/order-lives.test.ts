import { ENTRY_KINDS } from "@poshak/admin-contracts/order-terms";
import {
  BREAKDOWNS,
  refusalsSchema,
  reportSchema,
  tallySchema,
} from "@poshak/admin-contracts/reports";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ADMIN } from "../../test/order-desk";
import { type Fact, ledgerFacts, total } from "../../test/reports/ledger-model";
import {
  liveOrders,
  openReportingShop,
  REPORTS,
  type ReportingShop,
} from "../../test/reports/live-orders";
import { readReport } from "./profit/read-report";

const LIVES = process.env.LONG ? 1000 : 60;
const FIELDS = Object.keys(tallySchema.shape);
const ALL = { from: "2026-03-01", to: "2026-04-30" };
const PERIODS = [
  ALL,
  { from: "2026-03-13", to: "2026-03-13" },
  { from: "2026-03-11", to: "2026-06-30" },
  { from: "2025-04-01", to: "2026-03-31" },
];

const within = (facts: Fact[], { from, to }: typeof ALL) =>
  facts.filter(({ day }) => day >= from && day <= to);

function figures(facts: Fact[]) {
  const sum = (name: string) => total(facts.filter(({ figure }) => figure === name));
  const t = Object.fromEntries(FIELDS.map((name) => [name, sum(name)]));
  return {
    ...t,
    sales: t.goods + t.replacements + t.delivery - t.discounts - t.returns,
  };
}

test("through any lives of orders, the reports are the ledger's sums", {
  timeout: LIVES * 3_000,
}, async () => {
  const shop = await openReportingShop();
  await liveOrders(shop, LIVES);
  const facts = await ledgerFacts(shop.api);
  const whole = figures(facts);
  expect(FIELDS.filter((name) => !whole[name])).toEqual([]);
  expect(facts.some(({ figure }) => figure === "refused")).toBe(true);

  for (const period of PERIODS) {
    const ours = within(facts, period);
    const list = await shop.owner.get(`${REPORTS}/missing-fees.csv?${new URLSearchParams(period)}`);
    expect(parse(list.body, { columns: true })).toHaveLength(figures(ours).parcelsWithoutFee);
    for (const by of BREAKDOWNS) {
      const report = reportSchema.parse(
        await shop.report(`${new URLSearchParams({ ...period, by })}`),
      );
      expect(report.whole).toMatchObject(figures(ours));
      const { received, withCouriers, toCollect, refundsDue, ...t } = report.whole;
      const costs = t.vat + t.goodsCost + t.courierFees + t.gatewayFees + t.adverts;
      expect(t.profit).toBe(received + withCouriers + toCollect - refundsDue - costs);
      for (const stretch of report.stretches) {
        expect(stretch).toMatchObject(figures(within(ours, stretch)));
      }

      for (const row of report.rows) {
        const held = ours.filter((fact) => (fact[by] ?? "") === row.key);
        expect(row, `${by} ${row.name}`).toMatchObject(figures(held));
      }
      await expectRefusals(shop, ours, { ...period, by });
      for (const name of ["sales", "profit", "pieces", "courierFees"]) {
        expect(report.rows.reduce((sum, row) => sum + row[name], 0)).toBe(report.whole[name]);
      }
      if (period !== ALL) continue;
      const sliced = await readReport(shop.api.db, {
        ...ALL,
        to: "2026-12-31",
        by,
        ordersPerSlice: 2,
      });
      expect(sliced.rows.map(({ name, ...row }) => row)).toEqual(
        report.rows.map(({ name, ...row }) => row),
      );
    }
  }
  await expectDashboardToAgree(shop);
  await expectExportToRebuild(shop, facts);
});

async function expectRefusals({ owner }: ReportingShop, facts: Fact[], query: any) {
  const reply = await owner.get(`${REPORTS}/refusals?${new URLSearchParams(query)}`);
  const { whole, stretches, rows, by } = refusalsSchema.parse(reply.json());
  const outcomes = (some: Fact[], how = "") => ({
    delivered: total(some.filter(({ figure }) => figure === `delivered${how}`)),
    refused: total(some.filter(({ figure }) => figure === `refused${how}`)),
  });
  expect(whole).toEqual(outcomes(facts));
  for (const stretch of stretches) expect(stretch).toMatchObject(outcomes(within(facts, stretch)));

  const how = by === "product" || by === "size" ? " holding" : "";
  const ended = facts.filter(({ figure }) => [`delivered${how}`, `refused${how}`].includes(figure));
  const keys = new Set(ended.flatMap((fact) => fact[by] ?? (how ? [] : "")));
  expect(new Set(rows.map(({ key }) => key))).toEqual(keys);
  for (const row of rows) {
    const held = ended.filter((fact) => (fact[by] ?? "") === row.key);
    expect(row, `${by} ${row.name}`).toMatchObject(outcomes(held, how));
  }
}

async function expectDashboardToAgree({ api, owner, report }: ReportingShop) {
  api.clock.now = Date.parse("2026-04-05T12:00+06:00");
  const { sales, cashToCollect } = (await owner.get(`${ADMIN}/dashboard?days=30`)).json();
  const { stretches, whole } = await report("period=30-days");
  expect(
    stretches.map((one) => ({ day: one.from, orders: one.orders, amount: one.sales })),
  ).toEqual(sales);
  expect(cashToCollect.notShipped + cashToCollect.onTheWay).toBeGreaterThanOrEqual(whole.toCollect);
}

async function expectExportToRebuild({ api, owner }: ReportingShop, facts: Fact[]) {
  const read = async (query: object) => {
    const { body } = await owner.get(`${REPORTS}/ledger.csv?${new URLSearchParams({ ...query })}`);
    return parse<any>(body, { bom: true, columns: true });
  };
  const sum = (rows: any[], column: string) =>
    total(rows.map((row) => ({ amount: Math.round(Number(row[column]) * 100) || 0 })));

  const entries = await api.db.selectFrom("orderEntries").selectAll().execute();
  const real = entries.filter(({ orderId }) => orderId > 0);
  const all = await read(ALL);
  expect(all.map((row) => Number(row.Entry)).sort()).toEqual(real.map(({ id }) => id).sort());
  expect(new Set(all.map((row) => row.Kind))).toEqual(new Set(ENTRY_KINDS));
  expect(all.some((row) => row.Reverses)).toBe(true);
  expect(all.length).toBeLessThan(entries.length);

  const day = { from: "2026-03-13", to: "2026-03-13" };
  const [start, end] = [Date.parse("2026-03-12T18:00Z"), Date.parse("2026-03-13T18:00Z")];
  const thatDay = real.filter(({ at }) => at >= start && at < end);
  expect(sum(await read(day), "Amount")).toBe(total(thatDay));

  for (const period of [ALL, day]) {
    const rows = await read({ ...period, dated: "order" });
    const sales = rows.filter((row) => row["Counts as a sale"] === "Yes");
    const t: any = figures(within(facts, period));
    expect(sum(sales, "Charged")).toBe(t.sales + t.keptDelivery);
    expect(sum(sales, "Cost of goods")).toBe(t.goodsCost);
    expect(sum(sales, "Pieces") / 100).toBe(t.pieces);
    expect(sum(rows, "Bank")).toBe(t.received - t.courierFees - t.gatewayFees);
    expect(sum(rows, "With courier")).toBe(t.withCouriers);
    for (const row of rows) {
      const held = ["Bank", "With courier", "Customer owes"].map((name) => sum([row], name));
      expect(held[0] + held[1] + held[2]).toBe(sum([row], "Charged") + sum([row], "Fees"));
    }
  }
}
