import { Readable } from "node:stream";
import multipart from "@fastify/multipart";
import {
  importPreviewSchema,
  importProgressSchema,
  importReportSchema,
} from "@poshak/admin-contracts/import";
import type { FastifyReply } from "fastify";
import { lastMove } from "../catalog/stock/moved-by-orders";
import type { ApiApp, ApiContext, Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import type { Destinations } from "../redirects/destinations";
import { costAccess } from "../staff/cost-access";
import { deleteOldFiles } from "./background/delete-old-files";
import { ImportJobs } from "./background/import-jobs";
import { ImportQueue } from "./background/import-queue";
import { guardJobs } from "./background/job-access";
import { jobRoutes } from "./background/job-routes";
import { findRow, presentProgress } from "./background/job-rows";
import { sendJson } from "./background/send-json";
import { customerFileRoutes } from "./customers/customer-file-routes";
import { exportProducts } from "./export-products";
import { type ImportUpload, readImportRequest } from "./read-import-request";
import { redirectListRoute } from "./redirects/redirect-list-route";
import { statementRoutes } from "./statements/statement-routes";
import { template } from "./template";

export function importSubject(destinations: Destinations): Subject {
  return (app, context) => addRoutes(app, context, destinations);
}

async function addRoutes(
  app: ApiApp,
  context: ApiContext,
  destinations: Destinations,
): Promise<void> {
  await app.register(multipart);
  const queue = new ImportQueue(context);
  const jobs = new ImportJobs(context, queue);
  app.addHook("onClose", () => queue.close());
  context.jobs.add({
    name: "delete-old-import-files",
    everyMs: 60 * 60_000,
    work: () => deleteOldFiles(context),
  });
  app.addHook("preHandler", guardJobs(context));
  jobRoutes(app, context, jobs);
  redirectListRoute(app, context, queue, destinations);
  customerFileRoutes(app, context, queue);
  statementRoutes(app, context, queue);

  app.post(
    "/api/v1/admin/imports/preview",
    {
      config: { answersRepeats: true },
      schema: {
        summary: "Check a catalogue file, sent as multipart, and say what importing it would do",
        response: { 200: importPreviewSchema },
      },
    },
    async (request, reply) =>
      sendJson(reply, await queue.check(await readImportRequest(request), "preview")),
  );

  app.post(
    "/api/v1/admin/imports",
    {
      // Read first, so that a repeat is known by its file.
      preHandler: async (request) => {
        request.body = await readImportRequest(request);
      },
      schema: {
        summary: "Check a catalogue file, sent as multipart, and start importing it",
        response: { 202: importProgressSchema },
      },
    },
    async (request, reply) => {
      const { bytes, options } = request.body as ImportUpload;
      const stockMark = options.stockMark ?? (await lastMove(context.db));
      const upload = { bytes, options: { ...options, stockMark } };
      const products = Number(String(await queue.check(upload, "count")));
      const row = await jobs.startWhole(upload, products, request);
      return reply.code(202).send(presentProgress(row, context.now()));
    },
  );

  app.get(
    "/api/v1/admin/imports/:id",
    {
      schema: {
        summary: "How far an import has come",
        params: idParams,
        response: { 200: importProgressSchema },
      },
    },
    async ({ params }) => presentProgress(await findRow(context, params.id), context.now()),
  );

  app.get(
    "/api/v1/admin/imports/:id/report",
    {
      schema: {
        summary: "What a finished import changed and kept",
        params: idParams,
        response: { 200: importReportSchema },
      },
    },
    async ({ params }, reply) => sendJson(reply, await jobs.result(params.id, "report")),
  );

  app.get(
    "/api/v1/admin/imports/template.csv",
    { schema: { summary: "A plain sheet to fill in" } },
    ({ staff }, reply) => asDownload(reply, "template.csv").send(template(costAccess(staff))),
  );

  app.get(
    "/api/v1/admin/products.csv",
    { schema: { summary: "Every product, as a sheet that can be imported" } },
    ({ staff }, reply) =>
      asDownload(reply, "products.csv").send(
        Readable.from(exportProducts(context, costAccess(staff))),
      ),
  );
}

function asDownload(reply: FastifyReply, name: string): FastifyReply {
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}"`);
}
