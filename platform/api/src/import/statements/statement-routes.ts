import {
  STATEMENT_LIMITS,
  STATEMENTS_API,
  statementCourierSchema,
  statementQuerySchema,
  statementReportSchema,
  statementSampleSchema,
} from "@poshak/admin-contracts/statements";
import type { FastifyRequest } from "fastify";
import { carrierNamed } from "../../couriers/payouts/carrier";
import type { ApiApp, ApiContext } from "../../kernel/context";
import type { ImportQueue } from "../background/import-queue";
import { readImportRequest } from "../read-import-request";
import { suggestColumns } from "./choose-columns";
import { loadFile } from "./load-file";
import type { StatementTable } from "./read-table";

const SAMPLE_ROWS = 3;

export function statementRoutes(app: ApiApp, context: ApiContext, queue: ImportQueue): void {
  // Loading a file again changes nothing, so a repeat simply runs again.
  const config = { ownerOnly: true, answersRepeats: true };

  async function readTable(request: FastifyRequest): Promise<StatementTable> {
    const upload = await readImportRequest(request, STATEMENT_LIMITS.megabytes);
    return JSON.parse(String(await queue.check(upload, "statement")));
  }

  app.post(
    `${STATEMENTS_API}/sample`,
    {
      config,
      schema: {
        summary: "The headings and first rows of a courier's statement, sent as multipart",
        querystring: statementCourierSchema,
        response: { 200: statementSampleSchema },
      },
    },
    async (request) => {
      const { header, rows } = await readTable(request);
      return {
        ...(await suggestColumns(context.db, carrierNamed(request.query.courier).id, header)),
        headings: header.cells,
        sample: rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells),
        rows: rows.length,
      };
    },
  );

  app.post(
    STATEMENTS_API,
    {
      config,
      schema: {
        summary: "Load a courier's statement, sent as multipart, as payouts to check",
        querystring: statementQuerySchema,
        response: { 200: statementReportSchema },
      },
    },
    async (request) => loadFile(context, await readTable(request), request.query),
  );
}
