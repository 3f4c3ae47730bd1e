import { importPreviewSchema } from "@poshak/admin-contracts/import";
import {
  importJobSchema,
  importStartSchema,
  newImportJobSchema,
} from "@poshak/admin-contracts/import-jobs";
import * as z from "zod/mini";
import type { ApiApp, ApiContext } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { readImportRequest } from "../read-import-request";
import type { ImportJobs } from "./import-jobs";
import { mayOpen } from "./job-access";
import { findRow, keptRows, presentJob } from "./job-rows";
import { sendJson } from "./send-json";

const JOBS = "/api/v1/admin/import-jobs";
/** For the names of as many pictures as may be offered. */
const bodyLimit = 2 * 1024 * 1024;
/** A job's own state says whether there is anything left to do. */
const config = { answersRepeats: true };

const pieceParams = z.extend(idParams, {
  index: z.pipe(z.coerce.number(), z.int32().check(z.gte(0))),
});

/** No request here waits for a file to be read, so none outlasts a proxy's patience. */
export function jobRoutes(app: ApiApp, context: ApiContext, jobs: ImportJobs): void {
  const { now } = context;
  const response = { 200: importJobSchema };

  app.get(
    JOBS,
    {
      schema: {
        summary: "Recent catalogue files, and what has become of each",
        response: { 200: z.array(importJobSchema) },
      },
    },
    async ({ staff }) =>
      (await keptRows(context))
        .filter((row) => mayOpen(row, staff))
        .map((row) => presentJob(row, now())),
  );

  app.post(
    JOBS,
    {
      bodyLimit,
      schema: {
        summary: "Announce a catalogue file, which is then sent in pieces",
        body: newImportJobSchema,
        response: { 201: importJobSchema },
      },
    },
    async (request, reply) =>
      reply.code(201).send(presentJob(await jobs.create(request.body, request), now())),
  );

  app.get(
    `${JOBS}/:id`,
    { schema: { summary: "How far a catalogue file has come", params: idParams, response } },
    async ({ params }) => presentJob(await findRow(context, params.id), now()),
  );

  app.put(
    `${JOBS}/:id/pieces/:index`,
    { config, schema: { summary: "Send a piece of the file, as multipart", params: pieceParams } },
    async (request, reply) => {
      const { bytes } = await readImportRequest(request);
      await jobs.addPiece(request.params.id, request.params.index, bytes);
      return reply.code(204).send();
    },
  );

  app.post(
    `${JOBS}/:id/check`,
    { config, schema: { summary: "Start checking the file", params: idParams, response } },
    async ({ params }) => presentJob(await jobs.check(params.id), now()),
  );

  app.get(
    `${JOBS}/:id/preview`,
    {
      schema: {
        summary: "What importing a checked file would do",
        params: idParams,
        response: { 200: importPreviewSchema },
      },
    },
    async ({ params }, reply) => sendJson(reply, await jobs.result(params.id, "preview")),
  );

  app.post(
    `${JOBS}/:id/start`,
    {
      config,
      bodyLimit,
      schema: {
        summary: "Start importing a checked file, or continue an import that stopped",
        params: idParams,
        body: importStartSchema,
        response,
      },
    },
    async ({ params, body, staff }) =>
      presentJob(await jobs.start(params.id, body.pictures, staff.email), now()),
  );

  app.delete(
    `${JOBS}/:id`,
    { schema: { summary: "Discard a file whose import has not been started", params: idParams } },
    async ({ params }, reply) => {
      await jobs.discard(params.id);
      return reply.code(204).send();
    },
  );
}
