import { Readable } from "node:stream";
import { figuresOf } from "@poshak/admin-contracts/report-figures";
import {
  type BrokenDown,
  type Figures,
  LEDGER_DATES,
  MOST_ROWS,
  type Outcomes,
  periodQuerySchema,
  REPORTS,
  refusalsSchema,
  reportQuerySchema,
  reportSchema,
  stockReportSchema,
} from "@poshak/admin-contracts/reports";
import type { FastifyReply } from "fastify";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import type { Question } from "./breakdown/break-down";
import { shorten } from "./breakdown/breakdown-rows";
import { tableOf } from "./breakdown/table-of";
import { exportLedger } from "./ledger/export-ledger";
import { exportPayouts } from "./ledger/export-payouts";
import { dhakaDay, periodOf } from "./period";
import { exportMissingFees } from "./profit/export-missing-fees";
import { readReport, tallies } from "./profit/read-report";
import { reportTable } from "./profit/report-csv";
import { outcomes, REFUSAL_COLUMNS, readRefusals } from "./refusals/read-refusals";
import { runningOut } from "./stock/running-out";
import { runningOutTable, stockValueTable } from "./stock/stock-csv";
import { shortenStock, stockByProduct, sumStock } from "./stock/stock-value";
import { tableCsv } from "./table-csv";

const config = { ownerOnly: true };

function sendCsv(reply: FastifyReply, name: string, lines: AsyncIterable<string>): FastifyReply {
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}.csv"`)
    .send(Readable.from(lines));
}

function tableName({ from, to, by, grain }: BrokenDown<object>, table: string): string {
  const what = table === "summary" ? table : `by-${table === "time" ? grain : by}`;
  return `${what}-${from}-to-${to}`;
}

export const reportRoutes: Subject = (app, { db, now }) => {
  const question = (query: z.infer<typeof reportQuerySchema>): Question => ({
    ...periodOf(query, now()),
    by: query.by,
  });

  app.get(
    `${REPORTS}/profit`,
    {
      config,
      schema: {
        summary: "A period's sales, costs and profit, over time and broken down",
        querystring: reportQuerySchema,
        response: { 200: reportSchema },
      },
    },
    async ({ query }) => {
      const report = await readReport(db, question(query));
      return {
        ...report,
        rows: shorten<Figures>(report.rows, (rows) => figuresOf(tallies.sum(rows))),
      };
    },
  );

  app.get(
    `${REPORTS}/profit.csv`,
    {
      config,
      schema: {
        summary: "One table of a period's report",
        querystring: z.extend(reportQuerySchema, {
          table: z._default(z.enum(["summary", "time", "breakdown"]), "breakdown"),
        }),
      },
    },
    async ({ query }, reply) => {
      const report = await readReport(db, question(query));
      const lines = tableCsv(reportTable(report, query.table));
      return sendCsv(reply, `profit-${tableName(report, query.table)}`, lines);
    },
  );

  app.get(
    `${REPORTS}/missing-fees.csv`,
    {
      config,
      schema: {
        summary: "The parcels of a period's orders that lack a courier's fee",
        querystring: periodQuerySchema,
      },
    },
    ({ query }, reply) => {
      const period = periodOf(query, now());
      const name = `missing-fees-${period.from}-to-${period.to}`;
      return sendCsv(reply, name, exportMissingFees(db, period));
    },
  );

  app.get(
    `${REPORTS}/refusals`,
    {
      config,
      schema: {
        summary: "The parcels of a period's orders that were delivered and refused",
        querystring: reportQuerySchema,
        response: { 200: refusalsSchema },
      },
    },
    async ({ query }) => {
      const report = await readRefusals(db, question(query));
      return { ...report, rows: shorten<Outcomes>(report.rows, (rows) => outcomes.sum(rows)) };
    },
  );

  app.get(
    `${REPORTS}/refusals.csv`,
    {
      config,
      schema: {
        summary: "One table of a period's refusals",
        querystring: z.extend(reportQuerySchema, {
          table: z._default(z.enum(["time", "breakdown"]), "breakdown"),
        }),
      },
    },
    async ({ query }, reply) => {
      const report = await readRefusals(db, question(query));
      const lines = tableCsv(tableOf<Outcomes>(report, query.table, REFUSAL_COLUMNS));
      return sendCsv(reply, `refusals-${tableName(report, query.table)}`, lines);
    },
  );

  app.get(
    `${REPORTS}/stock`,
    {
      config,
      schema: {
        summary: "What the stock is worth, and what will run out soon",
        response: { 200: stockReportSchema },
      },
    },
    async () => {
      const products = await stockByProduct(db);
      const sizes = await runningOut(db, now());
      return {
        whole: sumStock(products),
        products: shortenStock(products),
        runningOut: { total: sizes.length, sizes: sizes.slice(0, MOST_ROWS) },
      };
    },
  );

  app.get(
    `${REPORTS}/stock.csv`,
    {
      config,
      schema: {
        summary: "One table of the stock report",
        querystring: z.object({ table: z._default(z.enum(["value", "running-out"]), "value") }),
      },
    },
    async ({ query }, reply) => {
      const table =
        query.table === "value"
          ? stockValueTable(await stockByProduct(db))
          : runningOutTable(await runningOut(db, now()));
      return sendCsv(reply, `stock-${query.table}-${dhakaDay(now())}`, tableCsv(table));
    },
  );

  app.get(
    `${REPORTS}/ledger.csv`,
    {
      config,
      schema: {
        summary: "Every ledger entry of a period, for an accountant",
        querystring: z.extend(periodQuerySchema, {
          dated: z._default(z.enum(LEDGER_DATES), "entry"),
        }),
      },
    },
    ({ query }, reply) => {
      const period = periodOf(query, now());
      const name = `ledger-by-${query.dated}-day-${period.from}-to-${period.to}`;
      return sendCsv(reply, name, exportLedger(db, period, query.dated));
    },
  );

  app.get(
    `${REPORTS}/payouts.csv`,
    {
      config,
      schema: {
        summary: "A period's payouts, with the money in them that is in no order's ledger",
        querystring: periodQuerySchema,
      },
    },
    ({ query }, reply) => {
      const period = periodOf(query, now());
      return sendCsv(reply, `payouts-${period.from}-to-${period.to}`, exportPayouts(db, period));
    },
  );
};
