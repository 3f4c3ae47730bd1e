import { Readable } from "node:stream";
import {
  LEDGER_DATES,
  MOST_ROWS,
  periodQuerySchema,
  REPORTS,
  reportQuerySchema,
  reportSchema,
  stockReportSchema,
} from "@poshak/admin-contracts/reports";
import type { FastifyReply } from "fastify";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { exportLedger } from "./ledger/export-ledger";
import { dhakaDay, periodOf } from "./period";
import { shorten } from "./profit/breakdown-rows";
import { readReport } from "./profit/read-report";
import { REPORT_TABLES, reportTable } from "./profit/report-csv";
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

export const reportRoutes: Subject = (app, { db, now }) => {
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
      const report = await readReport(db, periodOf(query, now()), query.by);
      return { ...report, rows: shorten(report.rows) };
    },
  );

  app.get(
    `${REPORTS}/profit.csv`,
    {
      config,
      schema: {
        summary: "One table of a period's report",
        querystring: z.extend(reportQuerySchema, {
          table: z._default(z.enum(REPORT_TABLES), "breakdown"),
        }),
      },
    },
    async ({ query }, reply) => {
      const report = await readReport(db, periodOf(query, now()), query.by);
      const what = { summary: "summary", time: `by-${report.grain}`, breakdown: `by-${report.by}` };
      const name = `profit-${what[query.table]}-${report.from}-to-${report.to}`;
      return sendCsv(reply, name, tableCsv(reportTable(report, query.table)));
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
};
