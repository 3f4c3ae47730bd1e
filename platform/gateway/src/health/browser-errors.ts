import type { FastifyInstance } from "fastify";
import { BROWSER_ERRORS_PATH } from "poshak/shared/contracts/release-path";
import * as z from "zod/mini";
import { releaseIdSchema } from "../deploy/contract";
import { parse } from "../http/parse";
import type { Services } from "../services";

const MAX_REPORT_BYTES = 8000;

const reportSchema = z.extend(releaseIdSchema, { message: z.string() });

export function browserErrorRoutes(app: FastifyInstance, { store, health }: Services): void {
  // A beacon's text is labelled text/plain.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser("text/plain", { parseAs: "string" }, parseJson);

  app.post(BROWSER_ERRORS_PATH, { bodyLimit: MAX_REPORT_BYTES }, async (request, reply) => {
    const { message, ...id } = parse(reportSchema, request.body);
    if (await store.find(id)) health.failed(id, "browser", message);
    return reply.code(204).send();
  });
}
